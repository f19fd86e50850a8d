import type { ConsoleTool } from '../tool';
import { Backups } from './backups';

export default {
  id: 'backups',
  title: 'Backups',
  place: 'dialog',
  order: 95,
  Component: Backups,
} satisfies ConsoleTool;
