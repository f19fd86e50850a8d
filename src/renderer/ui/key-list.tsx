import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { distinct } from '../../shared/base/core/lists';
import { nameKey } from '../../shared/base/core/names';
import { Dialog } from './dialog';
import { arrowStep, useBindings, useHotkeys, type Binding } from './hotkeys';
import { Key } from './key';

/** Bindings that do the same thing. */
interface Line {
  readonly title: string;
  readonly group: string;
  readonly bindings: readonly Binding[];
}

const FIRST_GROUP = 'The turn';

function linesOf(all: readonly Binding[], titleOf: (binding: Binding) => string): Line[] {
  return distinct(all.map(({ group }) => group))
    .sort((a, b) => Number(b === FIRST_GROUP) - Number(a === FIRST_GROUP) || a.localeCompare(b))
    .flatMap((group) => {
      const own = all.filter((binding) => binding.group === group);
      return distinct(own.map(titleOf)).map((title) => ({
        title,
        group,
        bindings: own.filter((binding) => titleOf(binding) === title),
      }));
    });
}

const fullTitle = ({ does, which }: Binding): string => (which ? `${does}: ${which}` : does);

/** Commands that have every word. Those that begin as it was typed come first. */
function found(all: readonly Binding[], typed: string): Line[] {
  const words = typed.split(/\s+/).map(nameKey);
  const begins = ({ title }: Line) => Number(nameKey(title).startsWith(nameKey(typed)));
  return linesOf(all, fullTitle)
    .filter(({ title, group, bindings }) =>
      words.every((word) => nameKey(`${title} ${group} ${bindings[0]?.words ?? ''}`).includes(word)),
    )
    .sort((a, b) => begins(b) - begins(a));
}

function KeyCaps({ bindings }: Pick<Line, 'bindings'>) {
  const keys = distinct(bindings.flatMap(({ key }) => key ?? []));
  const shown = keys.length > 4 ? [keys[0], undefined, keys.at(-1)] : keys;
  return (
    <span className="row">
      {shown.map((key) =>
        key ? (
          <Key key={key} spoken>
            {key}
          </Key>
        ) : (
          'to'
        ),
      )}
    </span>
  );
}

function Overview({ lines, pick }: { lines: readonly Line[]; pick: (line: Line) => void }) {
  return (
    <div className="key-list" tabIndex={0} role="group" aria-label="Commands by what they do">
      {distinct(lines.map(({ group }) => group)).map((group) => (
        <section key={group}>
          <h3 className="eyebrow">{group}</h3>
          {lines
            .filter((line) => line.group === group)
            .map((line) => (
              <div key={line.title} className="key-line" data-runs={!!line.bindings[0]?.run} onClick={() => pick(line)}>
                {line.title} <KeyCaps bindings={line.bindings} />
              </div>
            ))}
        </section>
      ))}
    </div>
  );
}

function Commands({ choose }: { choose: (binding: Binding) => void }) {
  const all = useBindings().filter(({ does }) => does !== LISTING);
  const [{ typed, at }, setSearch] = useState({ typed: '', at: 0 });
  const id = useId();
  const searching = typed.trim() !== '';
  const lines = searching ? found(all, typed.trim()) : linesOf(all, ({ does }) => does);

  function pick({ title, bindings: [first, ...others] }: Line): void {
    if (others.some(({ which }) => which !== first?.which)) setSearch({ typed: title, at: 0 });
    else if (first?.run) choose(first);
  }
  function press(event: KeyboardEvent): void {
    const [down = 0] = arrowStep(event.key) ?? [];
    const line = searching ? lines[at] : undefined;
    if (!line || (!down && event.key !== 'Enter')) return;
    event.preventDefault();
    if (down) setSearch({ typed, at: (at + down + lines.length) % lines.length });
    else pick(line);
  }

  return (
    <div className="stack key-search">
      <input
        autoFocus
        role="combobox"
        aria-label="Find a command"
        aria-expanded={searching}
        aria-controls={id}
        aria-activedescendant={searching && lines[at] ? `${id}-${at}` : undefined}
        placeholder="Type to find a command, and press Enter to run it"
        value={typed}
        onChange={({ target }) => setSearch({ typed: target.value, at: 0 })}
        onKeyDown={press}
      />
      {!searching && <Overview lines={lines} pick={pick} />}
      {searching && lines.length === 0 && <p role="status">No command here has those words.</p>}
      <div id={id} role="listbox" aria-label="Commands" hidden={!searching || lines.length === 0}>
        {searching &&
          lines.map((line, index) => (
            <div
              key={index}
              id={`${id}-${index}`}
              ref={(row) => void (index === at && row?.scrollIntoView({ block: 'nearest' }))}
              className="key-line"
              role="option"
              aria-selected={index === at}
              data-runs={!!line.bindings[0]?.run}
              onClick={() => pick(line)}
            >
              {line.title} <span className="grow muted">{line.group}</span> <KeyCaps bindings={line.bindings} />
            </div>
          ))}
      </div>
    </div>
  );
}

const LISTING = 'Find a command';
const OPENERS = ['?', 'Mod+K', 'Alt+/'].map((key) => ({ key, does: LISTING, group: 'General' }));

export function KeyList() {
  const [open, setOpen] = useState(false);
  const chosen = useRef<Binding>(null);
  useHotkeys(OPENERS, () => setOpen(!open));

  // A command runs after the caret is back, as it would have from its key.
  function runChosen(): void {
    const binding = chosen.current;
    chosen.current = null;
    binding?.run?.();
  }
  function choose(binding: Binding): void {
    chosen.current = binding;
    setOpen(false);
  }

  return (
    <>
      <button className="quiet" onClick={() => setOpen(true)}>
        Commands <Key>Mod+K</Key>
      </button>
      {open && (
        <Dialog title="Commands and keys" size="large" onClose={() => setOpen(false)} onClosed={runChosen}>
          <Commands choose={choose} />
        </Dialog>
      )}
    </>
  );
}
