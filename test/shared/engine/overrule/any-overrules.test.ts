import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORM_NAMES } from '../../../../src/shared/control/overrule/forms';
import { isCurrent } from '../../../../src/shared/engine/turn/tracks';
import { fittingsOf } from '../../../../src/shared/model/vessels/figures';
import { inPlay } from '../../../../src/shared/model/vessels/vessel';
import { sheetsOf } from '../../../../src/shared/team/sheet/sheets-of';
import { viewFor } from '../../../../src/shared/view/view-for';
import { DUEL, Played } from '../../../support/duel';
import { gameFrom, vesselIn } from '../../../support/games';

const vessel = fc.constantFrom('Valiant', 'Valiant T1', 'Valiant T2', 'Marauder', 'Marauder T1', 'Wanderer', 'Gold');

const step = fc.record({
  act: fc.constantFrom(...FORM_NAMES, 'resolve', 'fire', 'detonate'),
  vessel,
  team: fc.constantFrom('Blue', 'Red', 'Green', 'Gold'),
  at: fc.constantFrom('[5, 5, 5]', '[60, 0, 0]', '[400, 0, 0]'),
  part: fc.constantFrom('command module', 'battery', 'reactor', 'torpedo'),
  state: fc.constantFrom('working', 'damaged', 'wrecked'),
});

function expectSound({ game }: Played): void {
  for (const each of game.vessels) {
    expect(each.charge).toBeLessThanOrEqual(fittingsOf(each, game.rules).battery);
    if (each.ship) expect(vesselIn(game, each.ship).team).toBe(each.team);
    if (each.status === 'carried') expect(inPlay(vesselIn(game, each.ship ?? ''))).toBe(true);
  }
  for (const team of game.teams) {
    const names = team.tracks.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
    for (const track of team.tracks.filter((held) => isCurrent(held, game.turn))) {
      const held = vesselIn(game, track.vessel);
      expect([inPlay(held), held.team === team.name, held.position]).toEqual([true, false, track.position]);
    }
    expect(JSON.stringify(sheetsOf(viewFor(game, team.name)))).not.toMatch(/undefined|NaN|secret/);
  }
}

test('after any run of overrules, shots and turns, every contact is real and every sheet can be made', () => {
  const opened = new Played(gameFrom(DUEL)).play('Valiant: release T1, burn 2\nMarauder: release T1', 'resolve').game;
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 16 }), (steps) => {
      const played = new Played(opened);
      for (const { act, ...written } of steps) {
        if (act === 'resolve') played.give({ type: act });
        else if (act === 'fire' || act === 'detonate') {
          played.give({ type: 'orders', orders: [{ type: act, vessel: written.vessel, target: 'Alpha', energy: 8 }] });
        } else played.overrule(act, { ...written, name: 'Gold', design: 'Cruiser' });
        expectSound(played);
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});
