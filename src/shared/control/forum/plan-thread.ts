import { diceFor } from '../../base/core/dice';
import { refusalIn, type Refusal } from '../../base/core/result';
import { apply } from '../../engine/apply';
import { Playthrough } from '../../engine/playthrough';
import { inRounds } from '../../engine/turn/rounds';
import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import type { Order } from '../../model/orders/card';
import { cardWarnings } from '../../movement/planning/check-card';
import type { Room, Shout } from '../room/room';
import { marksIn, withShoutPlaced, shoutId } from './places';
import type { ReadLine, ReadPost } from './read-thread';

export interface Sequencing {
  /** Dice order the declarations, in place of the order of posting. */
  readonly dice?: boolean;
  /** They all wait at the desk, for teams that have not posted yet. */
  readonly hold?: boolean;
  /** Bare shouts whose details have not come lose their places. */
  readonly forfeit?: boolean;
}

export interface PlannedShout extends Shout {
  readonly fate: 'resolves' | 'waits' | 'forfeited' | 'refused';
  readonly refusal?: Refusal;
}

/** All that applying a paste would do, short of what each shot hits. */
export interface ThreadPlan {
  readonly turn: number;
  readonly posts: readonly ReadPost[];
  /** In the order in which they resolve, with those that were already waiting. */
  readonly declarations: readonly PlannedShout[];
  readonly warnings: readonly { readonly line: number; readonly vessel: string; readonly message: string }[];
  readonly commands: readonly Command[];
}

export const flaggedLines = ({ posts }: Pick<ThreadPlan, 'posts'>): ReadLine[] =>
  posts.flatMap(({ lines }) => lines.filter(({ verdict }) => verdict.is === 'flagged'));

/** Tries each step on a copy of the game, so that a refusal lands on its own line and stops no other. */
class Rehearsal extends Playthrough {
  /** Why these orders would be refused. Nothing is kept. */
  objection(team: string, orders: readonly Order[]): Refusal | undefined {
    const applied = apply(this.game, { type: 'orders', team, orders });
    return refusalIn(applied);
  }

  take(team: string, orders: readonly Order[]): Refusal | undefined {
    const applied = this.attempt({ type: 'orders', team, orders });
    if (!applied.ok) return { cause: applied.refusal.cause, message: applied.refusal.message };
    // One command for a team's run of lines keeps the game file small.
    const earlier = this.commands.at(-2);
    if (earlier?.type === 'orders' && earlier.team === team) {
      this.commands.splice(-2, 2, { ...earlier, orders: [...earlier.orders, ...orders] });
    }
    return undefined;
  }
}

function sequence(queue: readonly Shout[], rehearsal: Rehearsal, room: Room, how: Sequencing): PlannedShout[] {
  const { seed, turn } = rehearsal.game;
  let blocked = how.hold ?? false;
  return (how.dice ? inRounds(queue, diceFor(seed, turn)) : queue).map((shout): PlannedShout => {
    const { team, declaration, source } = shout;
    if (!declaration && how.forfeit) return { ...shout, fate: 'forfeited' };
    // What came from a station is Control's to confirm, as it would be without this paste.
    blocked ||= !declaration || (source !== 'forum' && !room.selfResolving);
    if (!declaration) return { ...shout, fate: 'waits' };
    const refusal = blocked ? rehearsal.objection(team, [declaration]) : rehearsal.take(team, [declaration]);
    return refusal ? { ...shout, fate: 'refused', refusal } : { ...shout, fate: blocked ? 'waits' : 'resolves' };
  });
}

/**
 * Cards go in first, in the order of posting. Declarations join the desk's queue, which then resolves from its head.
 * `paste` is any number that no earlier paste had.
 */
export function planThread(
  game: Game,
  room: Room,
  posts: readonly ReadPost[],
  how: Sequencing,
  paste: number,
): ThreadPlan {
  const rehearsal = new Rehearsal(game);
  const refused = new Map<ReadLine, Refusal>();
  const lineOfShout = new Map<string, ReadLine>();
  const lineOfCard = new Map<string, number>();
  const queued = new Set(room.queue.flatMap(({ id }) => marksIn(id)));
  let queue = room.queue;

  for (const { team, lines } of posts) {
    for (const line of lines) {
      const { verdict, mark, number } = line;
      if (team === undefined || mark === undefined) continue;
      if (verdict.is === 'shout' && !queued.has(mark)) {
        queue = [...queue, { id: shoutId(mark, 0, paste), team, weapon: verdict.weapon, source: 'forum' }];
      }
      if (verdict.is !== 'orders') continue;

      const cards = verdict.orders.filter((order) => order.type === 'card');
      const placedCards = cards.map((card) => ({ ...card, place: `line ${number}` }));
      const refusal = cards.length > 0 ? rehearsal.take(team, placedCards) : undefined;
      if (refusal) refused.set(line, refusal);
      else for (const { vessel } of cards) lineOfCard.set(vessel, number);

      for (const [index, order] of verdict.orders.entries()) {
        const id = shoutId(mark, index, paste);
        if (order.type === 'card' || queued.has(mark)) continue;
        queue = withShoutPlaced(queue, id, team, { ...order, place: undefined });
        lineOfShout.set(mark, line);
      }
    }
  }

  const warnings = rehearsal.game.vessels.flatMap((vessel) => {
    const line = lineOfCard.get(vessel.name);
    if (line === undefined || !vessel.card) return [];
    return cardWarnings(rehearsal.game, vessel, vessel.card).map(({ message }) => ({
      line,
      vessel: vessel.name,
      message,
    }));
  });
  const declarations = sequence(queue, rehearsal, room, how);
  for (const { id, refusal } of declarations) {
    const line = lineOfShout.get(marksIn(id).at(-1) ?? '');
    if (line && refusal) refused.set(line, refusal);
  }
  const judged = (line: ReadLine): ReadLine => {
    const refusal = refused.get(line);
    return refusal ? { ...line, verdict: { is: 'flagged', refusal } } : line;
  };
  return {
    turn: game.turn,
    posts: posts.map((post) => ({ ...post, lines: post.lines.map(judged) })),
    declarations,
    warnings,
    commands: rehearsal.commands,
  };
}
