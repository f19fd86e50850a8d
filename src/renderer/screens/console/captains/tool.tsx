import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';

export default {
  id: 'captains',
  title: 'Captains',
  words: 'computer bot draft',
  place: 'dialog',
  key: 'Alt+A',
  size: 'large',
  Component: lazy(() => import('./captains')),
} satisfies ConsoleTool;
