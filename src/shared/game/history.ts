import { counted, listed } from '../names';
import type { Order } from '../orders/card';
import { findVessel } from '../vessels/fleet';
import type { Applied, Command } from './command';
import type { Game } from './game';

/** What one undo takes back: a command, or several that were given together. */
export interface Step {
  readonly id: number;
  /** The turn that was open when it was given. */
  readonly turn: number;
  /** ISO 8601. */
  readonly at: string;
  readonly summary: string;
}

export interface History {
  /** The latest first. The making of the game is not among them. */
  readonly steps: readonly Step[];
  readonly redo?: Step;
}

/** What the sender of a step is told. */
export interface Outcome extends Omit<Applied, 'game'> {
  readonly step: Step;
  /** The open turn after it. */
  readonly turn: number;
  /** Its key had been seen before, so nothing was done this time. */
  readonly repeated: boolean;
}

export interface PastCommand {
  readonly turn: number;
  readonly command: Command;
}

const NAMES_SHOWN = 3;

function ordersSummary(typed: readonly Order[], game: Game): string[] {
  const orders = typed.map((order) => ({ ...order, vessel: findVessel(game, order.vessel)?.name ?? order.vessel }));
  const carded = [...new Set(orders.filter(({ type }) => type === 'card').map(({ vessel }) => vessel))];
  const declared = orders.flatMap((order) => {
    if (order.type === 'card') return [];
    return order.type === 'fire' ? `${order.vessel} fires at ${order.target}` : `${order.vessel} detonates`;
  });
  const vessels = carded.length > NAMES_SHOWN ? counted(carded.length, 'vessel') : listed(carded);
  return [
    ...(carded.length > 0 ? [`${carded.length === 1 ? 'Card' : 'Cards'} for ${vessels}`] : []),
    ...(declared.length > NAMES_SHOWN ? [counted(declared.length, 'declaration')] : declared),
  ];
}

/** A line for the history: `Card for Valiant`, `Resolve turn 4`. */
export function summaryOf(commands: readonly Command[], game: Game): string {
  const { turn } = game;
  const resolves = commands.filter(({ type }) => type === 'resolve').length;
  const parts = [
    ...ordersSummary(
      commands.flatMap((command) => (command.type === 'orders' ? command.orders : [])),
      game,
    ),
    ...commands.flatMap((command) => {
      if (command.type === 'overrule') return `Overrule: ${command.reason}`;
      if (command.type === 'message') return `Message to ${command.team}`;
      if (command.type === 'captain')
        return `Hand ${command.team} to ${command.bot ? `the ${command.bot}` : 'its players'}`;
      return command.type === 'end' ? 'End the game' : [];
    }),
  ];
  if (resolves > 0)
    parts.push(resolves > 1 ? `Resolve turns ${turn} to ${turn + resolves - 1}` : `Resolve turn ${turn}`);
  return parts.join('; ') || 'No orders';
}
