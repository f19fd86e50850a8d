import { useEffect, useState } from 'react';
import { listed } from '../../../../shared/base/text/words';
import type { Game } from '../../../../shared/model/game/game';
import { uniqueKey } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { control } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { RefusalLine } from '../../../ui/refusal-line';
import { TableHead } from '../../../ui/table-head';
import { teamNames } from '../common/choose';
import { useDraft } from '../common/draft';
import { useMessageLog } from '../common/message-log';
import { teamInView } from '../common/selection';
import type { ToolProps } from '../common/tool';
import './stations.css';

/** It opens addressed `to` that team, or else to the last one that wrote. */
export function MessagesPage({ game, to }: { game: Game; to?: string }) {
  const { log, read, markRead } = useMessageLog(game);
  useEffect(() => void (read !== log.length && markRead()));
  const [draft, setDraft] = useDraft<{ team: string; text: string; key: string }>('answer');
  // A message that is sent again keeps its key, and so acts once. An edit gives it a new key.
  const write = (team: string, text: string) => setDraft({ team, text, key: uniqueKey() });
  // A message that arrives while the page is open must not change who is being answered.
  const [lastChosen, setLastChosen] = useState(to ?? log.findLast(({ step }) => step === undefined)?.from);
  const { text = '', key, team: chosen = lastChosen } = draft ?? {};
  const teams = teamNames(game);
  const team = chosen === '' ? '' : (teams.find((name) => name === chosen) ?? teams[0] ?? '');
  const [refusal, attempt] = useAttempt();

  function answer() {
    const messages = (team ? [team] : teams).map((name) => ({ type: 'message', team: name, text }) as const);
    attempt(
      () => control.send(messages, { key }),
      () => {
        setLastChosen(team);
        setDraft(undefined);
      },
    );
  }

  return (
    <div className="stack">
      <form className="row" onSubmit={answer}>
        <Choose aria-label="To" none="Every team" names={teams} value={team} onChange={(name) => write(name, text)} />
        <input
          className="grow"
          aria-label="Message"
          placeholder="It goes onto their present and next sheets."
          value={text}
          onChange={(event) => write(team, event.target.value)}
        />
        <button disabled={text.trim() === ''}>Send</button>
      </form>
      <RefusalLine refusal={refusal} />
      {log.length === 0 ? (
        <p className="empty">No message has been sent yet.</p>
      ) : (
        <table>
          <TableHead words={['Turn', 'From', 'To', 'Message']} />
          <tbody>
            {log.toReversed().map(({ turn, from, to, text, undone }, index) => (
              <tr key={index}>
                <td>{turn}</td>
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

export const MessageDialog = ({ game }: ToolProps) => <MessagesPage game={game} to={teamInView(game)} />;
