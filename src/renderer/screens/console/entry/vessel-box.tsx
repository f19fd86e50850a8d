import { useId, useState, type KeyboardEvent, type Ref } from 'react';
import { counted } from '../../../../shared/base/text/words';
import { lookAgain, useEntry } from './entry-store';
import type { CardRecipient } from './find-vessels';

interface VesselBoxProps {
  ref: Ref<HTMLInputElement>;
  matches: readonly CardRecipient[];
  chosen: number;
  invalid: boolean;
  onChoose: (index: number) => void;
}

function remark({ vessels }: CardRecipient): string {
  const [vessel] = vessels;
  if (!vessel || vessels.length > 1) return counted(vessels.length, 'vessel');
  return [vessel.team, vessel.status !== 'active' && vessel.status, vessel.card && 'in'].filter(Boolean).join(' · ');
}

/** The best match is chosen from the first letter, so the typist can press Tab at once. */
export function VesselBox({ ref, matches, chosen, invalid, onChoose }: VesselBoxProps) {
  const id = useId();
  const text = useEntry((entry) => entry.vessel);
  const [searching, setSearching] = useState(false);
  const open = searching && matches.length > 0 && text !== '';

  function write(vessel: string) {
    onChoose(0);
    useEntry.setState({ vessel });
  }

  function pick(match: CardRecipient | undefined) {
    setSearching(false);
    if (match) write(match.label);
  }

  function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || matches.length === 0) return;
    event.preventDefault();
    setSearching(true);
    onChoose((chosen + step + matches.length) % matches.length);
  }

  return (
    <div className="entry-box entry-vessel">
      <label className="field-label" htmlFor={id}>
        Vessel
      </label>
      <input
        ref={ref}
        id={id}
        name="vessel"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? `${id}-matches` : undefined}
        aria-activedescendant={open ? `${id}-${chosen}` : undefined}
        aria-invalid={invalid}
        placeholder="A few letters"
        maxLength={200}
        value={text}
        onChange={({ target }) => {
          setSearching(true);
          write(target.value);
          lookAgain();
        }}
        onKeyDown={move}
        onBlur={() => pick(matches[chosen])}
      />
      {open && (
        <ul className="entry-matches" id={`${id}-matches`} role="listbox" aria-label="Matching vessels">
          {matches.map((match, index) => (
            <li
              key={match.label}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === chosen}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(match);
              }}
            >
              <span className="clip">{match.label}</span>
              <span className="muted clip">{remark(match)}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
