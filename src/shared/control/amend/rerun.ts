import { findNamed } from '../../base/core/names';
import { Playthrough } from '../../engine/playthrough';
import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import type { PastCommand } from '../../model/game/history';
import { MAX_REASON_LENGTH } from '../../model/game/overrule';
import { withoutFields, type CardOrder, type Declaration, type Order } from '../../model/orders/card';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay } from '../../model/vessels/vessel';

/** Something given after the mistyped card that can no longer be carried out. */
export interface LostOrder {
  readonly turn: number;
  readonly what: string;
  readonly why: string;
}

/** The same card with less and less on it, so that one impossible order does not take the turn and burn with it. */
function lesserCards(game: Game, order: CardOrder): CardOrder[] {
  const release = order.card.release?.filter((name) => {
    const vessel = findVessel(game, name) ?? findVessel(game, `${order.vessel} ${name}`);
    return vessel !== undefined && !inPlay(vessel);
  });
  const aboard = { ...withoutFields(order.card, ['release']), ...(release?.length ? { release } : {}) };
  const cards = [aboard, withoutFields(aboard, ['fuse', 'intent']), withoutFields(aboard, ['fuse', 'intent', 'helm'])];
  return cards.map((card) => ({ ...order, card }));
}

/** Gives old commands again to a game that has changed under them, keeping as much of each as still can be done. */
export class Rerun extends Playthrough {
  readonly dropped: LostOrder[] = [];
  readonly opened = this.game;

  again(command: Command): void {
    // A declaration that an earlier amendment made void gets another chance.
    if (command.type === 'overrule' && command.change.type === 'void') {
      return this.#order(command.change.declaration, undefined);
    }
    const applied = this.attempt(command);
    if (applied.ok) return;
    if (command.type === 'orders') return command.orders.forEach((order) => this.#order(order, command.team));
    if (command.type === 'report') {
      // No person meant a captain's report, so nobody need hear that it is gone.
      if (findNamed(this.game.teams, command.from)?.bot) return;
      return this.drop(`${command.from}'s report of ${command.contact}`, applied.refusal.message);
    }
    const what = command.type === 'overrule' ? `The overrule "${command.reason}"` : `The ${command.type} command`;
    this.drop(what, applied.refusal.message);
  }

  /** Each card is an order of its own, so that it adds to those before it as it did when it was given. */
  correct(cards: readonly CardOrder[]): void {
    for (const card of cards) this.#order(card, undefined);
  }

  /** The commands that were taken, each with its turn. */
  past(): PastCommand[] {
    let { turn } = this.opened;
    return this.commands.map((command) => ({ turn: command.type === 'resolve' ? turn++ : turn, command }));
  }

  #order(order: Order, team: string | undefined): void {
    const give = (given: Order) => this.attempt({ type: 'orders', orders: [given], team });
    const applied = give(order);
    if (applied.ok) return;
    const why = applied.refusal.message;
    if (order.type !== 'card') return this.#makeVoid(order, why);
    const partly = lesserCards(this.game, order).some((lesser) => give(lesser).ok);
    this.drop(`${partly ? 'Part of the' : 'The'} card for ${order.vessel}`, why);
  }

  #makeVoid(declaration: Declaration, why: string): void {
    const change = { type: 'void', declaration } as const;
    const recorded = this.attempt({ type: 'overrule', change, reason: why.slice(0, MAX_REASON_LENGTH) });
    if (!recorded.ok) this.drop(`A declaration by ${declaration.vessel}`, why);
  }

  drop(what: string, why: string): void {
    this.dropped.push({ turn: this.game.turn, what, why });
  }
}

/**
 * Whether commands that were given while an amendment was being worked out can simply follow it in the `amended` game.
 * Only cards can, since they change nothing until Resolve, and not those of the vessels whose cards it has `set`.
 */
export function canFollow(amended: Game, commands: readonly Command[], set: readonly string[] = []): boolean {
  const isOtherCard = (order: { type: string; vessel: string }) =>
    order.type === 'card' && !set.includes(findVessel(amended, order.vessel)?.name ?? order.vessel);
  const trial = new Playthrough(amended);
  return commands.every(
    (command) => command.type === 'orders' && command.orders.every(isOtherCard) && trial.attempt(command).ok,
  );
}
