import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';
import { MessageNotifier } from './messages-page';

const StationsDialog = lazy(() => import('./stations-dialog'));

export default [
  { id: 'stations', title: 'Stations', place: 'dialog', key: 'Alt+N', size: 'large', Component: StationsDialog },
  { id: 'station-bell', title: 'Messages from stations', place: 'layer', Component: MessageNotifier },
] satisfies ConsoleTool[];
