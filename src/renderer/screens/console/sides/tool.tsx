import type { ConsoleTool } from '../common/tool';
import { Sides } from './sides';

export default {
  id: 'sides',
  title: 'Sides',
  place: 'panel',
  order: 90,
  Component: Sides,
} satisfies ConsoleTool;
