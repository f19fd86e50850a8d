import type { ConsoleTool, GameTool } from '../common/tool';

const found = import.meta.glob<{ default: ConsoleTool | readonly ConsoleTool[] }>('../*/tool.tsx', { eager: true });

export const orderOf = ({ order = 50 }: ConsoleTool): number => order;

const TOOLS = Object.values(found)
  .flatMap((module) => module.default)
  .sort((a, b) => orderOf(a) - orderOf(b));

export const toolsIn = (place: GameTool['place']): GameTool[] =>
  TOOLS.filter((tool): tool is GameTool => tool.place === place);

export const START_TOOLS = TOOLS.filter((tool) => tool.place === 'start');
