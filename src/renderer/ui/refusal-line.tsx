import { refusalText, type Refusal, type Result } from '../../shared/result';

export const refusalIn = (answer: Result<unknown> | undefined): Refusal | undefined =>
  answer?.ok === false ? answer.refusal : undefined;

/** Stands beside the field that it is about. Draws nothing while there is no refusal. */
export function RefusalLine({ refusal }: { refusal: Refusal | string | undefined }) {
  if (!refusal) return null;
  return (
    <p className="refusal" role="alert">
      <strong>Refused.</strong> {typeof refusal === 'string' ? refusal : refusalText(refusal)}
    </p>
  );
}
