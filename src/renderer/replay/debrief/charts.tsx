import { useState, type MouseEvent, type ReactNode } from 'react';
import { visibilityOf, type Visibility } from '../../../shared/team/replay/debrief';
import type { Actor, Story } from '../../../shared/team/replay/story';
import { shownColour } from '../../scene/drawing/colours';
import { roundStep } from '../../scene/drawing/round-step';
import { Choose } from '../../ui/choose';

interface TurnRow {
  readonly actor: Actor;
  readonly summary: string;
  readonly figure: string;
  /** The shapes are drawn in a box that is one unit high, and one unit wide for each turn. */
  readonly shapes: ReactNode;
}

const BAR = 0.84;

const barsPath = (heights: readonly number[]): string =>
  heights.map((height, index) => (height > 0 ? `M${index + (1 - BAR) / 2} 1v${-height}h${BAR}V1z` : '')).join('');

function TurnRows({ story, onSeek, rows, figureTitle }: ChartProps & { rows: TurnRow[]; figureTitle: string }) {
  const { turns } = story;
  const every = Math.max(1, roundStep(turns / 10));
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(1 + Math.floor(((clientX - left) / width) * turns));
  };
  const ticks = Array.from({ length: Math.floor(turns / every) }, (_, index) => (index + 1) * every);
  return (
    <div className="debrief-rows">
      <span className="muted">Turn</span>
      <svg className="debrief-axis" aria-hidden>
        {ticks.map((turn) => (
          <text key={turn} x={`${((turn - 0.5) / turns) * 100}%`} y="75%">
            {turn}
          </text>
        ))}
      </svg>
      <span className="muted num">{figureTitle}</span>
      {rows.map(({ actor, summary, figure, shapes }) => (
        <div key={actor.name} className="debrief-row" style={{ color: shownColour(actor.colour) }}>
          <span className="clip">{actor.name}</span>
          <svg viewBox={`0 0 ${turns} 1`} preserveAspectRatio="none" role="img" aria-label={summary} onClick={seek}>
            <rect className="debrief-now" width={1} height={1} />
            {shapes}
          </svg>
          <span className="num">{figure}</span>
        </div>
      ))}
    </div>
  );
}

interface ChartProps {
  readonly story: Story;
  readonly onSeek: (turn: number) => void;
}

/** The scale has a floor, so that a quiet game's bars are short. */
const LEAST_SCALE = 10;

export function EnergyChart({ story, onSeek }: ChartProps) {
  // A sheet reports the energy of the turn before it.
  const ships = story.actors
    .filter(({ kind }) => kind === 'ship')
    .map((actor) => ({ actor, energies: actor.steps.slice(1).map((step) => step?.reported ?? 0) }));
  const most = Math.max(LEAST_SCALE, ...ships.map(({ energies }) => Math.max(...energies)));
  const rows = ships.map(({ actor, energies }): TurnRow => ({
    actor,
    summary: `${actor.name} reported ${energies.join(', ') || 'nothing yet'}`,
    figure: `${Math.max(0, ...energies)}`,
    shapes: <path d={barsPath(energies.map((energy) => energy / most))} />,
  }));
  return (
    <section>
      <h2>Reported energy</h2>
      <p className="muted">The taller the bar, the farther away that ship could be seen.</p>
      <TurnRows rows={rows} story={story} figureTitle="Peak" onSeek={onSeek} />
    </section>
  );
}

export function SightChart({ story, onSeek, beliefTeam }: ChartProps & { readonly beliefTeam?: string }) {
  const [chosen, setChosen] = useState<string>();
  const found = story.teams.findIndex(({ name }) => name === (beliefTeam ?? chosen));
  const team = Math.max(0, found);
  const rows = visibilityOf(story, team).map(({ actor, turns }): TurnRow => {
    const bars = (sight: Visibility, height: number): string =>
      barsPath(turns.map((each) => (each === sight ? height : 0)));
    const held = turns.flatMap((sight, index) => (sight === 'held' ? [index + 1] : []));
    return {
      actor,
      summary: held.length > 0 ? `${actor.name} was held in turns ${held.join(', ')}` : `${actor.name} was never seen`,
      figure: `${held[0] ?? 'never'}`,
      shapes: (
        <>
          <path d={bars('held', 0.7)} />
          <path d={bars('lost', 0.14) + bars('unseen', 0.14)} opacity={0.55} />
        </>
      ),
    };
  });
  return (
    <section>
      <div className="row">
        <h2 className="grow">Who saw whom</h2>
        {story.teams.length > 1 && (
          <Choose
            aria-label="Seen by"
            names={story.teams.map(({ name }) => [name, `Seen by ${name}`])}
            value={story.teams[team]?.name}
            disabled={beliefTeam !== undefined}
            onChange={setChosen}
          />
        )}
      </div>
      <p className="muted">
        A block is a turn in which it was a contact, and a dash one in which it was{' '}
        {story.team === undefined ? 'out there unseen' : 'listed as lost'}.
      </p>
      <TurnRows rows={rows} story={story} figureTitle="First" onSeek={onSeek} />
    </section>
  );
}
