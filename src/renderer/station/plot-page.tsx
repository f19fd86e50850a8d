import { useMemo } from 'react';
import { viewPlot } from '../../shared/team/replay/fleet-plot';
import { viewWith } from '../../shared/team/station/cards';
import { Scene } from '../scene/scene';
import { useEntries, useStation } from './use-station';

/** What the team knows, and where the cards as they stand would take its vessels. */
export default function PlotPage() {
  const { view } = useStation();
  const entries = useEntries();
  const plot = useMemo(() => viewPlot(viewWith(view, entries)), [view, entries]);
  return (
    <div className="station-plot">
      <Scene plot={plot} label={`${view.team}'s contacts in three dimensions`} />
    </div>
  );
}
