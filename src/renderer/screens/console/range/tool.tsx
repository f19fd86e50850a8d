import type { ConsoleTool } from '../common/tool';
import { RangePanel } from './range-panel';

export default {
  id: 'range',
  title: 'Range',
  place: 'panel',
  key: 'Alt+T',
  order: 60,
  Component: RangePanel,
} satisfies ConsoleTool;
