import { useState } from 'react';
import { CONTROL } from '../../../../shared/model/team/audience';
import { exportItems } from '../../../control/replay-api';
import { Field } from '../../../ui/field';
import type { ToolProps } from '../common/tool';

export function ExportDialog({ game }: ToolProps) {
  const [index, setIndex] = useState(-1);
  const team = game.teams[index]?.name;
  return (
    <div className="stack">
      <a className="button primary" href="/replay" target="_blank">
        Watch the replay
      </a>
      <Field
        label="Export"
        hint={
          team === undefined
            ? 'The truth shows every secret: keep it until the game ends.'
            : 'A team’s files hold only what it knew, so they are safe to send at any time.'
        }
      >
        <select value={index} onChange={(event) => setIndex(Number(event.target.value))}>
          <option value={-1}>The truth</option>
          {game.teams.map(({ name }, at) => (
            <option key={name} value={at}>
              What {name} knew
            </option>
          ))}
        </select>
      </Field>
      {exportItems(team ?? CONTROL).map(({ label, run }) => (
        <button key={label} onClick={run}>
          <span className="clip">{label}</span>
        </button>
      ))}
    </div>
  );
}
