import { useState } from 'react';
import { distinct } from '../../shared/base/core/lists';
import { Dialog } from './dialog';
import { useBindings, useHotkeys, type Hotkey } from './hotkeys';
import { Key } from './key';

function KeyCaps({ keys }: { keys: readonly string[] }) {
  const shown = keys.length > 4 ? [keys[0], undefined, keys.at(-1)] : keys;
  return (
    <dd className="row">
      {shown.map((key) =>
        key ? (
          <Key key={key} spoken>
            {key}
          </Key>
        ) : (
          'to'
        ),
      )}
    </dd>
  );
}

function Group({ title, hotkeys }: { title: string; hotkeys: readonly Hotkey[] }) {
  return (
    <section>
      <h3 className="eyebrow">{title}</h3>
      <dl>
        {distinct(hotkeys.map(({ does }) => does)).map((does) => (
          <div key={does}>
            <dt>{does}</dt>
            <KeyCaps keys={distinct(hotkeys.filter((hotkey) => hotkey.does === does).map(({ key }) => key))} />
          </div>
        ))}
      </dl>
    </section>
  );
}

function Groups() {
  const hotkeys = useBindings();
  return (
    <div className="key-list" tabIndex={0} role="group" aria-label="Keys by what they do">
      {distinct(hotkeys.map(({ group }) => group))
        .sort()
        .map((title) => (
          <Group key={title} title={title} hotkeys={hotkeys.filter(({ group }) => group === title)} />
        ))}
    </div>
  );
}

const OPENERS = ['?', 'Alt+/'].map((key) => ({ key, does: 'List the keys', group: 'General' }));

export function KeyList() {
  const [open, setOpen] = useState(false);
  useHotkeys(OPENERS, () => setOpen(!open));
  return (
    <>
      <button className="quiet" onClick={() => setOpen(true)}>
        Keys <Key>?</Key>
      </button>
      {open && (
        <Dialog title="Keys" size="large" onClose={() => setOpen(false)}>
          <Groups />
        </Dialog>
      )}
    </>
  );
}
