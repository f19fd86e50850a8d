import { useEffect, useState, type SubmitEvent } from 'react';
import { refusalIn, type Refusal } from '../../../../shared/base/core/result';
import { MAX_ANNOUNCEMENT_LENGTH } from '../../../../shared/control/room/change-room';
import { clockText, isRunning, readTurnLength, type Clock } from '../../../../shared/model/room/clock';
import { uniqueKey } from '../../../api/api';
import { askProjection, useTimeLeft } from '../../../api/server-time';
import { TextField } from '../../../ui/field';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { sendRoom, useRoom } from '../common/room';
import { openTool } from '../common/tool';
import { toggleBlank } from './blank';

const startOrPause = (clock: Clock) => void sendRoom({ type: 'clock', action: isRunning(clock) ? 'pause' : 'start' });

export function ClockBar() {
  const { clock } = useRoom();
  const left = useTimeLeft(clock);
  useEffect(() => void askProjection(), []);
  useHotkey({ key: 'Alt+Shift+K', does: 'Start or pause the clock', group: 'The clock' }, () => startOrPause(clock));
  const state = isRunning(clock) ? (left === 0 ? 'out' : 'running') : 'stopped';
  return (
    <button
      className="clock-bar"
      data-state={state}
      title={`The clock is ${state}. Alt+K opens it.`}
      onClick={() => openTool('clock')}
    >
      {clock.seconds > 0 ? clockText(left) : 'Clock'}
    </button>
  );
}

function Timer({ clock }: { clock: Clock }) {
  const left = useTimeLeft(clock);
  const [length, setLength] = useState(clock.seconds > 0 ? clockText(clock.seconds * 1000) : '');
  const [refusal, setRefusal] = useState<Refusal>();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const seconds = readTurnLength(length);
    setRefusal(refusalIn(seconds));
    if (seconds.ok) void sendRoom({ type: 'turn-length', seconds: seconds.value });
  };
  return (
    <>
      <form className="clock-line" onSubmit={submit}>
        <TextField
          label="Length of a turn"
          hint="5, or 2:30. Blank for no timer. It starts when weapons are called free."
          refusal={refusal}
          value={length}
          onChange={setLength}
        />
        <button>Set</button>
      </form>
      <fieldset className="row" disabled={clock.seconds === 0} aria-label="Timer">
        <span className="clock-figure grow" role="timer">
          {clockText(left)}
        </span>
        <button className="primary" onClick={() => startOrPause(clock)}>
          {isRunning(clock) ? 'Pause' : 'Start'} <Key>Alt+Shift+K</Key>
        </button>
        <button onClick={() => void sendRoom({ type: 'add-time', seconds: 60 })}>+1:00</button>
        <button onClick={() => void sendRoom({ type: 'clock', action: 'rewind' })}>Rewind</button>
      </fieldset>
    </>
  );
}

export function ClockDialog() {
  const { clock, announcements } = useRoom();
  const [text, setText] = useState('');
  const announce = async (event: SubmitEvent) => {
    event.preventDefault();
    if (text.trim() === '') return;
    if ((await sendRoom({ type: 'announce', announcement: { id: uniqueKey(), text } })).ok) setText('');
  };
  return (
    <div className="stack">
      <Timer clock={clock} />
      <hr />
      <form className="clock-line" onSubmit={(event) => void announce(event)}>
        <TextField
          label="Announcement"
          hint="For the whole room. The latest three are shown."
          maxLength={MAX_ANNOUNCEMENT_LENGTH}
          value={text}
          onChange={setText}
        />
        <button>Announce</button>
      </form>
      {announcements.map(({ id, text: said }) => (
        <div key={id} className="row">
          <p className="grow clock-said">{said}</p>
          <button className="quiet" onClick={() => void sendRoom({ type: 'withdraw', id })}>
            Take down
          </button>
        </div>
      ))}
      <hr />
      <div className="row">
        <a className="button" href="/projector" target="projector">
          Open the projector screen
        </a>
        <span className="grow" />
        <button onClick={toggleBlank}>
          Blank this screen <Key>Alt+B</Key>
        </button>
      </div>
    </div>
  );
}
