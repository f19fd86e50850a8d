import type { Refusal, Rewording } from '../../shared/base/core/result';

interface RewordingButtonsProps {
  refusal: Refusal | undefined;
  onChoose: (rewording: Rewording) => void;
}

/** A button for each thing that the writer of a refused order is likely to have meant. */
export function RewordingButtons({ refusal, onChoose }: RewordingButtonsProps) {
  return refusal?.rewordings?.map((rewording) => (
    <button key={rewording.to} type="button" className="rewording" onClick={() => onChoose(rewording)}>
      Read as “{rewording.to}”
    </button>
  ));
}
