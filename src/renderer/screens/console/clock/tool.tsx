import type { ConsoleTool } from '../common/tool';
import { ClockBar, ClockDialog } from './clock';
import './clock.css';

export default [
  { id: 'timer', title: 'Timer', place: 'bar', order: 10, Component: ClockBar },
  {
    id: 'clock',
    title: 'Clock and projector',
    words: 'timer deadline announce',
    place: 'dialog',
    key: 'Alt+K',
    size: 'small',
    order: 20,
    Component: ClockDialog,
  },
] satisfies ConsoleTool[];
