import { expect, test } from 'vitest';
import { dronesAndTorpedoesOf, findVessel, vesselsOf } from '../../../../src/shared/model/vessels/fleet';
import { eventGame, sampleGame } from '../../../support/games';

// A short list of vessels is searched, and a long one is indexed.
test.each([
  ['few', sampleGame('home-defence')],
  ['many', eventGame()],
])('among %s vessels, each is found by its name, its team and its ship', (_, game) => {
  for (const vessel of game.vessels) {
    expect(findVessel(game, vessel.name)).toBe(vessel);
    expect(findVessel(game, ` ${vessel.name.toUpperCase()}`)).toBe(vessel);
    expect(vesselsOf(game, vessel.team)).toEqual(game.vessels.filter(({ team }) => team === vessel.team));
    expect(dronesAndTorpedoesOf(game, vessel.name)).toEqual(game.vessels.filter(({ ship }) => ship === vessel.name));
  }
  expect([findVessel(game, 'Nobody'), vesselsOf(game, 'Nobody')]).toEqual([undefined, []]);
});
