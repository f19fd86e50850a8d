import { distinct } from '../../../../shared/base/core/lists';
import { isByPost, lengthText } from '../../../../shared/model/room/clock';
import { Choose } from '../../../ui/choose';
import { Field } from '../../../ui/field';

export interface Pace {
  readonly seconds: number;
  readonly dice: boolean;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const LENGTHS = [...[2, 3, 5, 10, 15, 30].map((n) => n * MINUTE), ...[12, 24, 48, 72, 168].map((n) => n * HOUR)];

export function AutoSettings({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }) {
  const lengths = distinct([0, ...LENGTHS, pace.seconds]).sort((a, b) => a - b);
  // A long turn is unfair without the dice, so they come with it, and can then be changed.
  const setLength = (seconds: number) =>
    onChange({ seconds, dice: isByPost({ seconds }) === isByPost(pace) ? pace.dice : isByPost({ seconds }) });
  return (
    <div className="hosting-settings">
      <Field label="Deadline" hint="A turn resolves sooner once every team has handed in.">
        <Choose
          names={lengths.map((seconds) => [seconds, seconds === 0 ? 'None' : `${lengthText(seconds)} a turn`])}
          value={pace.seconds}
          onChange={(seconds) => setLength(Number(seconds))}
        />
      </Field>
      <Field label="Declarations" hint={pace.dice ? 'Nobody gains by being awake.' : 'The first to fire, fires first.'}>
        <Choose
          names={[
            ['now', 'Resolve at once'],
            ['dice', 'Wait, and dice set their order'],
          ]}
          value={pace.dice ? 'dice' : 'now'}
          onChange={(how) => onChange({ ...pace, dice: how === 'dice' })}
        />
      </Field>
    </div>
  );
}
