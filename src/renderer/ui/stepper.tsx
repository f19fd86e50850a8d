interface StepperProps {
  what: string;
  count: number;
  /** A handler is left out where the count can go no further that way. */
  less?: () => void;
  more?: () => void;
}

export function Stepper({ what, count, less, more }: StepperProps) {
  // A disabled button would drop the focus from under a key that is being pressed again and again.
  return (
    <span className="stepper" data-repeats data-none={count === 0}>
      <button aria-label={`Remove ${what}`} aria-disabled={!less} onClick={less}>
        −
      </button>
      <b>{count}</b>
      <button aria-label={`Add ${what}`} aria-disabled={!more} onClick={more}>
        +
      </button>
    </span>
  );
}
