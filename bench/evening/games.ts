import { createHash } from 'node:crypto';
import { playBattle } from '../../src/shared/authoring/simulation/battle';
import { fromTo } from '../../src/shared/base/core/lists';
import { present } from '../../src/shared/base/core/result';
import { positionText } from '../../src/shared/base/space/notation';
import { apply } from '../../src/shared/engine/apply';
import type { Command } from '../../src/shared/model/game/command';
import type { Game } from '../../src/shared/model/game/game';
import type { CardOrder, Declaration } from '../../src/shared/model/orders/card';
import { must, stockScenario } from '../../test/support/games';

/** One turn as the captains played it. */
export interface PlayedTurn {
  readonly declarations: readonly Declaration[];
  readonly cards: readonly CardOrder[];
  /** The game with those cards in. The last turn has none if a shot ended the game. */
  readonly ready?: Game;
}

export interface PlayedGame {
  readonly start: Game;
  readonly turns: readonly PlayedTurn[];
  readonly end: Game;
}

function inTurns(start: Game, commands: readonly Command[]): PlayedGame {
  const turns: PlayedTurn[] = [];
  let game = start;
  let orders: (CardOrder | Declaration)[] = [];
  const close = (ready?: Game) => {
    const cards = orders.filter((order) => order.type === 'card');
    turns.push({ declarations: orders.filter((order) => order.type !== 'card'), cards, ready });
    orders = [];
  };
  for (const command of commands) {
    if (command.type === 'orders') orders.push(...command.orders);
    if (command.type === 'resolve') close(game);
    if (command.type === 'end' && orders.length > 0) close();
    game = must(apply(game, command)).game;
  }
  return { start, turns, end: game };
}

/** Twenty games of Home Defence, in which captains stand in for the six teams on paper. */
export function eveningGames(): PlayedGame[] {
  const scenario = stockScenario('home-defence');
  return fromTo(1, 20).map((number) => {
    const { record, commands } = playBattle(scenario, `evening ${number}`);
    return inTurns(present(record[0], 'first turn').opened, commands);
  });
}

/** Changes if any vessel of any game ends elsewhere, or in another state. */
export function digestOf(ends: readonly Game[]): string {
  const outcomes = ends.map(({ turn, vessels }) => [
    turn,
    vessels.map(({ name, status, position, charge, parts }) => [
      name,
      status,
      positionText(position),
      charge,
      parts.map(({ state }) => state),
    ]),
  ]);
  return createHash('sha256').update(JSON.stringify(outcomes)).digest('hex').slice(0, 16);
}
