import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { listed } from '../../../../shared/base/text/words';
import type { Game } from '../../../../shared/model/game/game';
import { COMMS_NOTE, type LoggedMessage } from '../../../../shared/team/station/setup';
import { useAttempt } from '../../../api/use-attempt';
import { control, useNote } from '../../../control/live';
import { RefusalLine } from '../../../ui/refusal-line';
import { toast } from '../../../ui/toast';
import { ChooseTeam } from '../common/choose';

/** The toast leaves out the message's words, which passing players might read. */
export function MessageNotifier() {
  const log = useNote<LoggedMessage[]>(COMMS_NOTE);
  const heard = useRef(log?.length ?? 0);
  useEffect(() => {
    for (const { from, to } of log?.slice(heard.current) ?? []) {
      if (to.length === 0) toast(`${from} has sent Control a message. Read it under Stations.`, 'warn');
    }
    heard.current = log?.length ?? 0;
  }, [log]);
  return null;
}

export function MessagesPage({ game }: { game: Game }) {
  const log = useNote<LoggedMessage[]>(COMMS_NOTE) ?? [];
  const [team, setTeam] = useState(log.at(-1)?.from ?? game.teams[0]?.name ?? '');
  const [text, setText] = useState('');
  const [refusal, attempt] = useAttempt();

  function answer(event: SubmitEvent) {
    event.preventDefault();
    attempt(
      () => control.send({ type: 'message', team, text }),
      () => {
        setText('');
        toast(`Sent to ${team}.`);
      },
    );
  }

  return (
    <div className="stack">
      <form className="row" onSubmit={answer}>
        <ChooseTeam game={game} aria-label="To" value={team} onChange={setTeam} />
        <input className="grow" aria-label="Message" value={text} onChange={(event) => setText(event.target.value)} />
        <button disabled={text.trim() === ''}>Send</button>
      </form>
      <RefusalLine refusal={refusal} />
      {log.length === 0 ? (
        <p className="empty">No station has sent a message yet.</p>
      ) : (
        <table className="stations-table">
          <thead>
            <tr>
              <th className="num">Turn</th>
              <th>From</th>
              <th>To</th>
              <th>Message</th>
            </tr>
          </thead>
          <tbody>
            {log.toReversed().map(({ turn, from, to, text }, index) => (
              <tr key={index}>
                <td className="num">{turn}</td>
                <th scope="row">{from}</th>
                <td>{to.length > 0 ? listed(to) : <strong>Control</strong>}</td>
                <td className="stations-words">{text}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
