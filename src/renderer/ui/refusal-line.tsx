import { refusalText, type Refusal } from '../../shared/base/core/result';

/** Stands beside the field that it is about. Draws nothing while there is no refusal. */
export function RefusalLine({ refusal }: { refusal: Refusal | string | undefined }) {
  if (!refusal) return null;
  return (
    <p className="refusal" role="alert">
      <strong>Refused.</strong> {typeof refusal === 'string' ? refusal : refusalText(refusal)}
    </p>
  );
}
