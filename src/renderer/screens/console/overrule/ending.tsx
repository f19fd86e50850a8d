import { useState, type SubmitEvent } from 'react';
import { objectiveText } from '../../../../shared/engine/turn/objectives';
import type { ObjectiveState } from '../../../../shared/model/game/game';
import { sidesOf } from '../../../../shared/model/scenario/sides';
import { useAttempt } from '../../../api/use-attempt';
import { control, useHostState } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { Field } from '../../../ui/field';
import { keptStore } from '../../../ui/kept-store';
import { openTool, type ToolProps } from '../common/tool';

const isMet = ({ met }: ObjectiveState): boolean => met !== undefined;

function progressOf({ objective, reachedBy, met }: ObjectiveState): string {
  if (met !== undefined) return `met in turn ${met}`;
  return 'reach' in objective ? `${reachedBy.length} of ${objective.ships}` : 'not met';
}

export function EndGame({ game, close }: ToolProps) {
  const [winner, setWinner] = useState(game.objectives.find(isMet)?.objective.side ?? '');
  const [refusal, attempt] = useAttempt();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    attempt(() => control.send({ type: 'end', ...(winner && { winner }) }), close);
  };
  return (
    <form className="stack" onSubmit={submit}>
      {game.objectives.length > 0 && (
        <table aria-label="Objectives">
          <tbody>
            {game.objectives.map((state, index) => (
              <tr key={index}>
                <th scope="row">{state.objective.side}</th>
                <td>{objectiveText(state.objective)}</td>
                <td className={isMet(state) ? 'num good' : 'num muted'}>{progressOf(state)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {game.ending ? (
        <p>The game has ended. Undo opens it again.</p>
      ) : (
        <>
          <Field
            label="Winner"
            hint="The projector and every sheet will say so. Undo opens the game again."
            refusal={refusal}
          >
            <Choose none="No winner" names={sidesOf(game.teams)} value={winner} onChange={setWinner} />
          </Field>
          <div className="dialog-actions">
            <button className="primary">End the game</button>
          </div>
        </>
      )}
    </form>
  );
}

/** The notices that Control has answered with Play on are kept for each game. */
const usePlayedOn = keptStore<Partial<Record<string, readonly string[]>>>('contact-red-played-on', {});

export function ObjectiveNotice({ game }: ToolProps) {
  // A new game may be given the path of one that was deleted.
  const id = `${useHostState()?.path} ${game.seed.slice(0, 8)}`;
  const noted = usePlayedOn((games) => games[id]) ?? [];
  const news = game.objectives
    .filter(isMet)
    .map(({ objective, met }) => `${objective.side} met an objective in turn ${met}: ${objectiveText(objective)}`)
    .filter((text) => !noted.includes(text));
  if (news.length === 0 || game.ending) return null;
  return (
    <aside className="objective-notice" aria-label="Objective met">
      <div role="status">
        {news.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <button className="primary" onClick={() => openTool('end')}>
        End the game
      </button>
      <button onClick={() => usePlayedOn.setState({ [id]: [...noted, ...news] })}>Play on</button>
    </aside>
  );
}
