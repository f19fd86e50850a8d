import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { overviewPlot, type Trails } from '../../../../shared/control/replay/overview-plot';
import type { Game } from '../../../../shared/model/game/game';
import { CONTROL } from '../../../../shared/model/team/audience';
import { exportName } from '../../../../shared/team/replay/formats';
import { useAnswer } from '../../../api/use-answer';
import { fetchTrails } from '../../../control/replay-api';
import { savePicture } from '../../../scene/picture';
import { Scene } from '../../../scene/scene';
import { SceneButton } from '../../../scene/scene-buttons';
import { Stage } from '../../../scene/controller';
import { selectVessel, useSelection } from '../common/selection';

/** The game holds only the last move, so earlier ones are fetched once a turn. */
function useTrails({ turn, detection }: Game): Trails | undefined {
  // A new detection pass under the same turn is an amended past.
  const trails = useAnswer(String(turn), detection, fetchTrails);
  return trails?.ok ? trails.value : undefined;
}

/** The true positions. Its selection is the spreadsheet's, unless a landmark is picked. */
export function Overview({ game: latest, children }: { game: Game; children?: ReactNode }) {
  // Typing cards comes first: the plot follows when there is time.
  const game = useDeferredValue(latest);
  const [stage] = useState(() => new Stage(game.table ? 'top' : 'oblique'));
  const vessel = useSelection((selection) => selection.vessel);
  const [picked, setPicked] = useState<{ readonly id?: string; readonly over?: string }>();
  const selected = picked && picked.over === vessel ? picked.id : vessel;
  const trails = useTrails(game);
  const plot = useMemo(() => overviewPlot(game, selected, trails), [game, selected, trails]);

  function select(id: string | undefined): void {
    const isVessel = game.vessels.some(({ name }) => name === id);
    setPicked(isVessel ? undefined : { id, over: vessel });
    if (isVessel) selectVessel(id);
  }

  return (
    <Scene stage={stage} plot={plot} label="Overview of the true positions" selected={selected} onSelect={select}>
      <SceneButton
        label="Picture"
        onClick={() => savePicture(stage, `${exportName(game.name, CONTROL)} - turn ${game.turn}`)}
      />
      {children}
    </Scene>
  );
}
