import type { ConsoleTool } from '../common/tool';
import { Amend } from './amend';
import { HistoryPanel } from './history';
import './history.css';

export default [
  { id: 'history', title: 'History', place: 'panel', key: 'Alt+H', order: 80, Component: HistoryPanel },
  {
    id: 'amend',
    title: 'Amend a past card',
    words: 'fix correct mistake',
    place: 'dialog',
    key: 'Alt+Shift+H',
    size: 'large',
    order: 12,
    Component: Amend,
  },
] satisfies ConsoleTool[];
