import type { ConsoleTool } from '../common/tool';
import { Explain } from './explain';

export default {
  id: 'explain',
  title: 'Explain',
  place: 'dialog',
  key: 'Alt+X',
  order: 10,
  Component: Explain,
} satisfies ConsoleTool;
