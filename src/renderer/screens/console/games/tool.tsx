import type { ConsoleTool } from '../common/tool';
import { Backups } from './backups';

export default {
  id: 'backups',
  title: 'Backups',
  place: 'dialog',
  order: 95,
  Component: Backups,
} satisfies ConsoleTool;
