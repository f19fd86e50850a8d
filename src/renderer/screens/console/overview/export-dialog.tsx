import { useState } from 'react';
import { CONTROL } from '../../../../shared/model/team/audience';
import { exportItems } from '../../../control/replay-api';
import { Choose } from '../../../ui/choose';
import { Field } from '../../../ui/field';
import type { ToolProps } from '../common/tool';

const TRUTH_HINT = 'The truth shows every secret: keep it until the game ends.';
const TEAM_HINT = 'A team’s files hold only what it knew, so they are safe to send at any time.';

export function ExportDialog({ game }: ToolProps) {
  const [index, setIndex] = useState(-1);
  const team = game.teams[index]?.name;
  return (
    <div className="stack">
      <a className="button primary" href="/replay" target="_blank">
        Watch the replay
      </a>
      <Field label="Export" hint={team === undefined ? TRUTH_HINT : TEAM_HINT}>
        <Choose
          names={[[-1, 'The truth'], ...game.teams.map(({ name }, at) => [at, `What ${name} knew`] as const)]}
          value={index}
          onChange={(at) => setIndex(Number(at))}
        />
      </Field>
      {exportItems(team ?? CONTROL).map(({ label, run }) => (
        <button key={label} onClick={run}>
          <span className="clip">{label}</span>
        </button>
      ))}
    </div>
  );
}
