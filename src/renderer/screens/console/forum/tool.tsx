import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';

const ForumDialog = lazy(() => import('./forum-dialog'));

export default {
  id: 'forum',
  title: 'Forum',
  place: 'dialog',
  key: 'Alt+U',
  words: 'turn files posts thread receipts discord',
  size: 'large',
  Component: ForumDialog,
} satisfies ConsoleTool;
