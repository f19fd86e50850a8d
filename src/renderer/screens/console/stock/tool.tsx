import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';

export default {
  id: 'stock',
  title: 'Home Defence',
  place: 'start',
  Component: lazy(() => import('./home-defence')),
} satisfies ConsoleTool;
