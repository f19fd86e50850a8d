import { useEffect, useState, type SubmitEvent } from 'react';
import { listed } from '../../../../shared/base/text/words';
import type { Game } from '../../../../shared/model/game/game';
import { useAttempt } from '../../../api/use-attempt';
import { control } from '../../../control/live';
import { RefusalLine } from '../../../ui/refusal-line';
import { ChooseTeam } from '../common/choose';
import { useDraft } from '../common/draft';
import { useMessageLog } from '../common/message-log';

export function MessagesPage({ game }: { game: Game }) {
  const { log, read, markRead } = useMessageLog(game);
  useEffect(() => void (read !== log.length && markRead()));
  const [draft, setDraft] = useDraft<{ team: string; text: string }>('answer');
  // A message that arrives while the page is open must not change who is being answered.
  const [lastChosen, setLastChosen] = useState(log.findLast(({ step }) => step === undefined)?.from);
  const { text = '', team: chosen = lastChosen } = draft ?? {};
  const team = (game.teams.find(({ name }) => name === chosen) ?? game.teams[0])?.name ?? '';
  const [refusal, attempt] = useAttempt();

  function answer(event: SubmitEvent) {
    event.preventDefault();
    attempt(
      () => control.send({ type: 'message', team, text }),
      () => {
        setLastChosen(team);
        setDraft(undefined);
      },
    );
  }

  return (
    <div className="stack">
      <form className="row" onSubmit={answer}>
        <ChooseTeam game={game} aria-label="To" value={team} onChange={(to) => setDraft({ team: to, text })} />
        <input
          className="grow"
          aria-label="Message"
          value={text}
          onChange={(event) => setDraft({ team, text: event.target.value })}
        />
        <button disabled={text.trim() === ''}>Send</button>
      </form>
      <RefusalLine refusal={refusal} />
      {log.length === 0 ? (
        <p className="empty">No message has been sent yet.</p>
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
            {log.toReversed().map(({ turn, from, to, text, undone }, index) => (
              <tr key={index}>
                <td className="num">{turn}</td>
                <th scope="row">{from}</th>
                <td>{to.length > 0 ? listed(to) : <strong>Control</strong>}</td>
                <td className="stations-words">
                  {undone ? (
                    <>
                      <span className="badge">undone</span> <s>{text}</s>
                    </>
                  ) : (
                    text
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
