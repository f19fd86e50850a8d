import { memo, useMemo, useState, type KeyboardEvent } from 'react';
import { findNamed } from '../../../../shared/base/core/names';
import { whole } from '../../../../shared/base/space/rounding';
import type { Detection, Game } from '../../../../shared/model/game/game';
import { inPlay } from '../../../../shared/model/vessels/vessel';
import { arrowStep } from '../../../ui/hotkeys';
import { TeamTag } from '../../../ui/team-tag';
import { selectVessel } from '../common/selection';
import { openTool, type ToolProps } from '../common/tool';
import './matrix.css';

/** The matrix is one stop for Tab, and arrows move inside it. */
function step(event: KeyboardEvent<HTMLTableElement>): void {
  const [down = 0, across = 0] = arrowStep(event.key) ?? [];
  const cell = event.target instanceof HTMLElement ? event.target.closest('td') : null;
  if (event.key === 'Enter') cell?.click();
  if (!down && !across) return;
  event.preventDefault();
  const row = cell?.closest('tr')?.rowIndex;
  const [to, along] = cell && row ? [row + down, cell.cellIndex + across] : [1, 1];
  if (to > 0 && along > 0) event.currentTarget.rows[to]?.cells[along]?.focus();
}

function sentence(roll: Detection, name: string | undefined): string {
  const odds = `${roll.chance}%${roll.tracked ? ' with tracking' : ''} from ${roll.observer} at ${whole(roll.range)}k`;
  const outcome = roll.detected ? `detects ${roll.target}${name ? ` as ${name}` : ''}` : `misses ${roll.target}`;
  return `${roll.team} ${outcome}: ${odds}, rolled ${roll.roll}${roll.overruled ? ', overruled' : ''}.`;
}

interface TableProps extends Pick<Game, 'teams' | 'detection'> {
  /** The roster is each vessel's name and team as JSON, so that a new card does not redraw the matrix. */
  roster: string;
  onPoint: (remark: string) => void;
}

const Table = memo(function Table({ teams, detection, roster, onPoint }: TableProps) {
  const rolls = useMemo(() => new Map(detection.map((roll) => [`${roll.team}\n${roll.target}`, roll])), [detection]);
  return (
    <table className="matrix" role="grid" tabIndex={0} aria-label="Who detects whom" onKeyDown={step}>
      <thead>
        <tr>
          <th scope="col">Seen by</th>
          {teams.map((team) => (
            <th key={team.name} scope="col" title={team.name} style={{ borderBottomColor: team.colour }}>
              <div className="clip">{team.name}</div>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(JSON.parse(roster) as [string, string][]).map(([vessel, owner]) => (
          <tr key={vessel}>
            <th scope="row" title={`${vessel}, ${owner}`}>
              <TeamTag team={{ name: vessel, colour: findNamed(teams, owner)?.colour ?? '' }} />
            </th>
            {teams.map(({ name: team, tracks }) => {
              const roll = rolls.get(`${team}\n${vessel}`);
              const figure = { topic: 'detection', team, vessel } as const;
              const point = () => {
                const track = tracks.find((each) => each.vessel === vessel && !each.ally);
                const none = team === owner ? `${vessel} is ${team}'s own.` : `${team} has no chance of ${vessel}.`;
                onPoint(roll ? sentence(roll, track?.name) : none);
              };
              return (
                <td
                  key={team}
                  tabIndex={-1}
                  data-detected={roll?.detected}
                  onMouseEnter={point}
                  onFocus={() => {
                    point();
                    selectVessel(vessel, figure);
                  }}
                  onClick={() => team !== owner && openTool('explain', figure)}
                >
                  {roll ? (
                    <>
                      <b>{roll.chance}%</b> <small>{`${roll.detected ? '✓' : '✗'} ${roll.roll}`}</small>
                    </>
                  ) : (
                    <small>{team === owner ? 'own' : '·'}</small>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
});

export function DetectionMatrix({ game }: ToolProps) {
  const [remark, setRemark] = useState<string>();
  const rolledFor = new Set(game.detection.map(({ target }) => target));
  const vessels = game.vessels.filter((vessel) => inPlay(vessel) || rolledFor.has(vessel.name));
  const roster = JSON.stringify(vessels.map(({ name, team }) => [name, team]));
  return (
    <div className="matrix-panel">
      <div className="matrix-scroll">
        <Table teams={game.teams} detection={game.detection} roster={roster} onPoint={setRemark} />
      </div>
      <p className="matrix-remark muted">
        {remark ??
          'The chance, and under it the roll. A roll no higher than the chance detects. Enter shows the working.'}
      </p>
    </div>
  );
}
