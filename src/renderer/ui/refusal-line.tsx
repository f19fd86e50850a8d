import { refusalText, type Refusal } from '../../shared/base/core/result';

export function RefusalLine({ refusal }: { refusal: Refusal | string | undefined }) {
  if (!refusal) return null;
  return (
    <p className="refusal" role="alert">
      <strong>Refused.</strong> {typeof refusal === 'string' ? refusal : refusalText(refusal)}
    </p>
  );
}
