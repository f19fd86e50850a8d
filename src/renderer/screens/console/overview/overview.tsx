import { useDeferredValue, useMemo, useState } from 'react';
import { listed } from '../../../../shared/base/text/words';
import { overviewPlot, teamsSeeing } from '../../../../shared/control/replay/overview-plot';
import type { Game } from '../../../../shared/model/game/game';
import { CONTROL } from '../../../../shared/model/team/audience';
import { inPlay } from '../../../../shared/model/vessels/vessel';
import { exportName } from '../../../../shared/team/replay/formats';
import { useAnswer } from '../../../api/use-answer';
import { fetchTrails } from '../../../control/replay-api';
import { SceneController } from '../../../scene/controller';
import { savePicture } from '../../../scene/picture';
import { Scene } from '../../../scene/scene';
import { SceneButton } from '../../../scene/scene-buttons';
import { selectVessel, useSelection } from '../common/selection';
import { openTool, type ToolProps } from '../common/tool';

export default function Overview({ game: latest, large }: { game: Game; large?: boolean }) {
  // The plot is deferred, so that it never holds up the typing of cards.
  const game = useDeferredValue(latest);
  const [scene] = useState(() => new SceneController(game.table ? 'top' : 'oblique'));
  const vessel = useSelection((selection) => selection.vessel);
  const [picked, setPicked] = useState<{ readonly id?: string; readonly over?: string }>();
  const selected = picked && picked.over === vessel ? picked.id : vessel;
  // The game holds only the last move, so earlier ones are fetched once a turn. A new detection pass in the same turn
  // means that the past was amended.
  const fetched = useAnswer(String(game.turn), game.detection, fetchTrails);
  const trails = fetched?.ok ? fetched.value : undefined;
  const plot = useMemo(() => overviewPlot(game, selected, trails), [game, selected, trails]);
  const shown = large && game.vessels.find((each) => each.name === selected && inPlay(each));
  const notice = shown ? `${shown.name} is seen by ${listed(teamsSeeing(game, shown)) || 'nobody'}.` : undefined;

  const save = () => savePicture(scene, `${exportName(game.name, CONTROL)} - turn ${game.turn}`);

  function select(id: string | undefined): void {
    const isVessel = game.vessels.some(({ name }) => name === id);
    setPicked(isVessel ? undefined : { id, over: vessel });
    if (isVessel) selectVessel(id);
  }

  return (
    <Scene
      scene={scene}
      plot={plot}
      label="Overview of the true positions"
      selected={selected}
      notice={notice}
      onSelect={select}
    >
      <SceneButton label="Picture" onClick={save} />
      {!large && <SceneButton label="Enlarge" onClick={() => openTool('large-overview')} />}
    </Scene>
  );
}

export const LargeOverview = ({ game }: ToolProps) => (
  <div style={{ height: '74vh' }}>
    <Overview game={game} large />
  </div>
);
