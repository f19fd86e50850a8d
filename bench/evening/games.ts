import { createHash } from 'node:crypto';
import { playBattle, type Battle } from '../../src/shared/authoring/simulation/battle';
import { fromTo } from '../../src/shared/base/core/lists';
import { present } from '../../src/shared/base/core/result';
import { positionText } from '../../src/shared/base/space/notation';
import { apply } from '../../src/shared/engine/apply';
import type { Game } from '../../src/shared/model/game/game';
import type { CardOrder, Declaration } from '../../src/shared/model/orders/card';
import { must, stockScenario } from '../../test/support/games';

/** One turn as the captains played it. */
export interface PlayedTurn {
  /** The declarations of one exchange are made together. Those of the next answer what the teams were told of it. */
  readonly exchanges: readonly (readonly Declaration[])[];
  readonly cards: readonly CardOrder[];
  /** The game with those cards in. The last turn has none if a shot ended the game. */
  readonly ready?: Game;
}

export interface PlayedGame {
  readonly start: Game;
  readonly turns: readonly PlayedTurn[];
  readonly end: Game;
}

function inTurns({ record, commands, exchanges: starts }: Battle): PlayedGame {
  const start = present(record[0], 'first turn').opened;
  const turns: PlayedTurn[] = [];
  let game = start;
  let turn = { exchanges: [] as Declaration[][], cards: [] as CardOrder[] };
  commands.forEach((command, place) => {
    if (starts.includes(place)) turn.exchanges.push([]);
    for (const order of command.type === 'orders' ? command.orders : []) {
      if (order.type === 'card') turn.cards.push(order);
      else turn.exchanges.at(-1)?.push(order);
    }
    if (command.type === 'resolve' || (command.type === 'end' && turn.exchanges.flat().length > 0)) {
      turns.push({ ...turn, ready: command.type === 'resolve' ? game : undefined });
      turn = { exchanges: [], cards: [] };
    }
    game = must(apply(game, command)).game;
  });
  return { start, turns, end: game };
}

/** Twenty games of Home Defence, in which captains stand in for the six teams on paper. */
export function eveningGames(): PlayedGame[] {
  const scenario = stockScenario('home-defence');
  return fromTo(1, 20).map((number) => inTurns(playBattle(scenario, `evening ${number}`)));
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
