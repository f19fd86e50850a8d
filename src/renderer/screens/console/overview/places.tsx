import { SceneButton } from '../../../scene/scene-buttons';
import { openTool, type ToolProps } from '../common/tool';
import { Overview } from './overview';

export const OverviewPanel = ({ game }: ToolProps) => (
  <Overview game={game}>
    <SceneButton label="Enlarge" onClick={() => openTool('large-overview')} />
  </Overview>
);

export const LargeOverview = ({ game }: ToolProps) => (
  <div style={{ height: '74vh' }}>
    <Overview game={game} />
  </div>
);
