import type { ConsoleTool } from '../common/tool';
import { DetectionMatrix } from './matrix';

export default {
  id: 'detection',
  title: 'Detection',
  place: 'panel',
  key: 'Alt+D',
  order: 70,
  flush: true,
  Component: DetectionMatrix,
} satisfies ConsoleTool;
