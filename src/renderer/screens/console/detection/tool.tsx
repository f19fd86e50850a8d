import type { ConsoleTool } from '../common/tool';
import { Matrix } from './matrix';

export default {
  id: 'detection',
  title: 'Detection',
  place: 'panel',
  key: 'Alt+D',
  order: 70,
  flush: true,
  Component: Matrix,
} satisfies ConsoleTool;
