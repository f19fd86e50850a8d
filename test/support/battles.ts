import { apply } from '../../src/shared/engine/apply';
import { newGame } from '../../src/shared/engine/turn/new-game';
import { readScenario } from '../../src/shared/formats/scenario/read';
import type { Command } from '../../src/shared/model/game/command';
import type { GameEvent, TurnRecord } from '../../src/shared/model/game/events';
import type { Game } from '../../src/shared/model/game/game';
import { eventOrders, eventScenario, must, tryOrders } from './games';

/** Plays a game, and keeps its record as the store would. */
export class Recorder {
  readonly record: (TurnRecord & { events: GameEvent[] })[];
  game: Game;

  constructor(scenario: string | object) {
    const read = must(readScenario(typeof scenario === 'string' ? scenario : JSON.stringify(scenario)));
    const { game, events } = newGame(read, read.seed ?? 'test');
    this.game = game;
    this.record = [{ opened: game, events: [...events] }];
  }

  /** Orders as text, or a command. */
  run(step: string | Command): this {
    const { game, events } = must(typeof step === 'string' ? tryOrders(this.game, step) : apply(this.game, step));
    this.record.at(-1)?.events.push(...events);
    if (game.turn > this.game.turn) this.record.push({ opened: game, events: [] });
    this.game = game;
    return this;
  }

  resolve(turns = 1): this {
    for (let turn = 0; turn < turns; turn++) this.run({ type: 'resolve' });
    return this;
  }
}

const CRUISER = { parts: ['command module', '2 engine', '2 reactor', '2 battery', '2 laser'], carries: ['3 torpedo'] };

/** One cruiser a team, each with the keys that a scenario gives a vessel. */
export const cruisers = (teams: Record<string, object>, more: object = {}): object => ({
  name: 'Skirmish',
  seed: 'skirmish',
  designs: { Cruiser: CRUISER },
  teams: Object.entries(teams).map(([name, vessel]) => ({ name, vessels: [{ design: 'Cruiser', ...vessel }] })),
  ...more,
});

/** For `cruisers`: a ship is seen only by a scan. */
export const BLIND = { rules: { sensors: { size: { ship: 1 }, perEnergy: 0, perBurn: 0 } } };

/** Twelve teams have 150 vessels. */
export function eventRecord(turns: number, teams = 12): Recorder {
  const recorder = new Recorder(eventScenario({ teams }));
  while (recorder.game.turn <= turns) recorder.run(eventOrders(recorder.game)).resolve();
  return recorder;
}
