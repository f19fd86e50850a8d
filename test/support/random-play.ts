import { diceFor } from '../../src/shared/base/core/dice';
import { present } from '../../src/shared/base/core/result';
import { apply } from '../../src/shared/engine/apply';
import type { Command } from '../../src/shared/model/game/command';
import type { Game } from '../../src/shared/model/game/game';
import type { Card, Order } from '../../src/shared/model/orders/card';
import { aboard } from '../../src/shared/model/vessels/fleet';
import { inPlay, isGone, type Vessel } from '../../src/shared/model/vessels/vessel';
import { helmOf } from '../../src/shared/movement/helm/helms';
import { checkCard } from '../../src/shared/movement/planning/check-card';

/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export function seeded(seed: string | number): Random {
  const dice = diceFor(`${seed}`, 0);
  let rolls = 0;
  return (below) => dice(below, rolls++) - 1;
}

const oneOf = <T>(random: Random, items: readonly T[]): T => present(items[random(items.length)], 'choice');

function helmOrder(random: Random): string {
  const few = () => 1 + random(3);
  const point = () => 1 + random(12);
  const [side, other] = [oneOf(random, ['P', 'S']), oneOf(random, ['+', '-'])];
  return oneOf(random, [
    ...[`F${side}${few()}`, `F${side}${few()} C${side}${few()}`, `${other}${few()}`],
    ...[`MD${few()}`, `T${side}${few()} MD${few()}`, `F${point()} MD${few()}`, `P${side}`],
    ...[`RD${few()}`, `X${few()}@${point()}`, 'Q'],
  ]);
}

function card(game: Game, vessel: Vessel, random: Random): Card {
  const steering: Card = helmOf(vessel, game.rules).boxes.includes('helm')
    ? { helm: Array.from({ length: 8 }, () => helmOrder(random)).find((helm) => checkCard(game, vessel, { helm }).ok) }
    : { turn: { bearing: random(360), elevation: random(181) - 90 }, thrust: { burn: random(30) / 10 } };
  const release = aboard(game, vessel.name).flatMap(({ name }) => (random(4) === 0 ? [name] : []));
  return {
    ...steering,
    ...(vessel.kind === 'ship' && { scan: random(4) }),
    ...(release.length > 0 && { release }),
    ...(random(4) === 0 && { keep: true }),
    ...(random(8) === 0 && (vessel.kind === 'ship' ? { guard: { range: 50 } } : { fuse: { range: 20 } })),
  };
}

function order(game: Game, vessel: Vessel, random: Random): Order {
  if (random(4) > 0) return { type: 'card', vessel: vessel.name, card: card(game, vessel, random) };
  if (vessel.kind === 'torpedo') return { type: 'detonate', vessel: vessel.name };
  const contacts = game.teams.find(({ name }) => name === vessel.team)?.tracks.map(({ name }) => name) ?? [];
  const consorts = game.vessels.filter((other) => other.ship === vessel.name && inPlay(other)).map(({ name }) => name);
  return { type: 'fire', vessel: vessel.name, target: oneOf(random, [...contacts, ...consorts, 'Alpha']) };
}

function attempt(game: Game, random: Random): Command {
  const vessels = game.vessels.filter(inPlay);
  const kind = random(12);
  if (kind < 2) return { type: 'resolve' };
  // Without this, a long game would soon be an empty sky.
  const wrecks = game.vessels.filter(isGone);
  if (wrecks.length > random(game.vessels.length * 2) || vessels.length === 0) {
    return { type: 'overrule', change: { type: 'restore', vessel: oneOf(random, wrecks).name }, reason: 'chance' };
  }
  if (kind === 2) return { type: 'message', team: oneOf(random, game.teams).name, text: `'; -- ${random(100)}` };
  const vessel = oneOf(random, vessels);
  if (kind > 3) return { type: 'orders', orders: [order(game, vessel, random)] };
  // Back to the middle, where the fighting is.
  const position = [random(80) - 40, random(80) - 40, 0] as const;
  return { type: 'overrule', change: { type: 'set', vessel: vessel.name, position }, reason: 'chance' };
}

/** A command that the game accepts, and the game after it. */
export function legalCommand(game: Game, random: Random): { command: Command; after: Game } {
  for (;;) {
    const command = attempt(game, random);
    const applied = apply(game, command);
    if (applied.ok) return { command, after: applied.value.game };
  }
}
