import { lazy, useEffect, useState } from 'react';
import { useHistory } from '../../../control/live';
import { useRoom } from '../common/room';
import { openTool, type ConsoleTool, type ToolProps } from '../common/tool';

const HostingDialog = lazy(() => import('./hosting-dialog'));

function AutoBar({ game }: ToolProps) {
  const { auto } = useRoom();
  if (!auto || game.ending) return null;
  return (
    <button className={auto.paused ? 'warn' : 'good'} onClick={() => openTool('hosting')}>
      {auto.paused ? 'Paused' : 'Runs itself'}
    </button>
  );
}

/** A game that has just been hosted opens at its teams' codes. */
function Lobby() {
  const { auto } = useRoom();
  const { steps } = useHistory();
  const [isNew] = useState(auto?.paused === true && steps.length === 0);
  useEffect(() => void (isNew && openTool('hosting')), [isNew]);
  return null;
}

export default [
  { id: 'hosting', title: 'Run with no referee', place: 'dialog', size: 'large', Component: HostingDialog },
  { id: 'auto', title: 'Runs itself', place: 'bar', order: 5, Component: AutoBar },
  { id: 'lobby', title: 'Lobby', place: 'layer', Component: Lobby },
] satisfies ConsoleTool[];
