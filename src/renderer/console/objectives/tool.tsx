import type { ConsoleTool } from '../tool';
import { Objectives } from './objectives';

export default {
  id: 'objectives',
  title: 'Sides',
  place: 'panel',
  order: 80,
  Component: Objectives,
} satisfies ConsoleTool;
