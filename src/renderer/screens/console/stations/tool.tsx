import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';

const StationsDialog = lazy(() => import('./stations-dialog'));

export default [
  {
    id: 'stations',
    title: 'Stations',
    place: 'dialog',
    key: 'Alt+N',
    words: 'phones qr codes slips network wifi',
    size: 'large',
    Component: StationsDialog,
  },
] satisfies ConsoleTool[];
