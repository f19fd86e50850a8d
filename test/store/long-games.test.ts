import { expect, test } from 'vitest';
import type { HouseRules } from '../../src/shared/house/rules';
import { viewFor } from '../../src/shared/view/view-for';
import { gameFrom } from '../support/games';
import { legalCommand, seeded } from './random-play';

const TURNS = 150;

function scenario(drive: string, rules: Partial<HouseRules>): object {
  const team = (name: string, x: number) => ({
    name,
    vessels: [1, 2, 3].map((ship) => ({ name: `${name} ${ship}`, design: 'Ship', at: [x, ship * 30, 0] })),
  });
  const parts = ['armored command module', '2 reactor', '2 battery', 'armored laser', 'laser', drive];
  return {
    name: drive,
    budget: 1000,
    rules,
    designs: { Ship: { parts, carries: ['2 torpedo'] } },
    teams: [team('Blue', -45), team('Red', 45)],
  };
}

/** JSON would quietly turn a NaN into null. */
const finite = (key: string, value: unknown): unknown => {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
  return value;
};

test.each<[string, Partial<HouseRules>]>([
  ['2 engine', {}],
  ['2 engine', { impulses: 'fastest', shareContacts: 'side' }],
  ['real thrust drive 8', {}],
  ['real thrust drive 8', { realThrust: 'strict', impulses: 6 }],
  ['normal space drive 6', {}],
  ['normal space drive 6', { spin: true }],
  ['flexdrive 8', {}],
  ['quantum drive 4', {}],
])('a long random game with %s and %j has no crash and no NaN', (drive, rules) => {
  const random = seeded(`${drive} ${JSON.stringify(rules)}`);
  let game = gameFrom(scenario(drive, rules));
  let steered = 0;
  while (game.turn <= TURNS) {
    const { command, after } = legalCommand(game, random);
    game = after;
    if (command.type !== 'resolve') continue;
    JSON.stringify([game, game.teams.map(({ name }) => viewFor(game, name))], finite);
    steered += game.vessels.filter(
      ({ kind, lastMove }) => kind === 'ship' && (lastMove?.card.helm ?? lastMove?.energy.engines),
    ).length;
  }
  expect(steered).toBeGreaterThan(TURNS / 10);
});
