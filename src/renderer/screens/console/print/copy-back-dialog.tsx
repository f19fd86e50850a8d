import { useState, type KeyboardEvent } from 'react';
import { cardFaces } from '../../../../shared/team/sheet/card-face';
import { viewFor } from '../../../../shared/view/view-for';
import { arrowStep } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { TableHead } from '../../../ui/table-head';
import { teamNames } from '../common/choose';
import { teamInView } from '../common/selection';
import type { ToolProps } from '../common/tool';
import { printPages } from './print';

const focus = (button: HTMLElement | null): void => button?.focus();

export default function CopyBackDialog({ game }: ToolProps) {
  const [chosen, setChosen] = useState<string | undefined>(() => teamInView(game));
  const teams = teamNames(game);
  const team = teams.find((name) => name === chosen) ?? teams[0];
  if (team === undefined) return null;
  const faces = cardFaces(viewFor(game, team), { filled: true });

  const turnPage = (event: KeyboardEvent): void => {
    const step = arrowStep(event.key)?.[1];
    if (step) setChosen(teams.at((teams.indexOf(team) + step) % teams.length));
  };

  return (
    <div className="stack" onKeyDown={turnPage}>
      <div className="row wrap" role="group" aria-label="Team">
        {teams.map((name) => (
          <button
            key={name}
            aria-pressed={name === team}
            ref={name === team ? focus : undefined}
            onClick={() => setChosen(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <p className="muted">Every sheet has these figures, so they need copying only if you choose to.</p>
      <table className="copy-back">
        <caption>
          {team} · Turn {game.turn}
        </caption>
        <TableHead words={['Card', 'Vector', 'Heading']} figures={['Charge']} />
        <tbody>
          {faces.map(({ name, code, filled }) => (
            <tr key={name}>
              <th scope="row">
                {name} <span className="badge">{code}</span>
              </th>
              <td>{filled?.vector}</td>
              <td>{filled?.heading}</td>
              <td className="num">{filled?.charge}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {faces.length === 0 && <p className="empty">{team} has no vessel in play.</p>}
      <div className="row">
        <span className="grow muted">
          <Key spoken>ArrowLeft</Key> <Key spoken>ArrowRight</Key> another team
        </span>
        <button onClick={() => void printPages({ kind: 'filled-cards', teams: [team] })}>Print these cards</button>
        <button onClick={() => void printPages({ kind: 'filled-cards' })}>Print every team&apos;s</button>
      </div>
    </div>
  );
}
