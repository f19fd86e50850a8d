import { useMemo } from 'react';
import { viewPlot } from '../../shared/replay/fleet-plot';
import { viewWith } from '../../shared/station/cards';
import { positionAt } from '../../shared/space/path';
import { planMove } from '../../shared/turn/plan';
import { Scene } from '../scene/scene';
import { useEntries, useStation } from './use-station';

/** What the team knows, and where the cards as they stand would take its vessels. */
export default function PlotPage() {
  const { view } = useStation();
  const entries = useEntries();
  const plot = useMemo(() => {
    const known = viewPlot(view);
    const planned = viewWith(view, entries);
    const plans = planned.vessels
      .filter(({ card, commanded }) => card && commanded)
      .map((vessel) => {
        const { path } = planMove(planned, vessel).flight;
        return {
          style: 'plan',
          points: [0, 0.5, 1].map((moment) => positionAt(path, moment)),
          colour: view.colour,
        } as const;
      });
    return { ...known, strokes: [...(known.strokes ?? []), ...plans] };
  }, [view, entries]);
  return (
    <div className="station-plot">
      <Scene plot={plot} label={`${view.team}'s contacts in three dimensions`} />
    </div>
  );
}
