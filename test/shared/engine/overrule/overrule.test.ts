import { describe, expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../../../src/shared/base/core/names';
import type { FormName, OverruleInput } from '../../../../src/shared/control/overrule/forms';
import { overruleSchema } from '../../../../src/shared/model/game/overrule-schema';
import type { Design } from '../../../../src/shared/model/vessels/design';
import { dronesAndTorpedoesOf } from '../../../../src/shared/model/vessels/fleet';
import { viewFor } from '../../../../src/shared/view/view-for';
import { DUEL, Played } from '../../../support/duel';
import { gameFrom, must, tryOrders, vesselIn } from '../../../support/games';

const states = (played: Played, name: string) => vesselIn(played.game, name).parts.map(({ state }) => state);

describe('figures and parts', () => {
  test('a ship is moved with its load, and those who hold it see it there', () => {
    const played = new Played();
    must(
      played.overrule('set', {
        vessel: 'marauder',
        at: '[0, 40, 0]',
        vector: '3k 90 0',
        heading: '360 -15',
        charge: '4',
      }),
    );
    expect(vesselIn(played.game, 'Marauder')).toMatchObject({ heading: { bearing: 0, elevation: -15 }, charge: 4 });
    expect(vesselIn(played.game, 'Marauder T1').position).toEqual([0, 40, 0]);
    expect(viewFor(played.game, 'Blue').contacts).toMatchObject([
      { name: 'Alpha', vector: { speed: 3, bearing: 90 }, sightings: [{ range: 40, bearing: 0 }] },
    ]);
  });

  test('a wrecked battery loses its charge, and cards are checked again', () => {
    const played = new Played().play('Valiant: burn max, scan 3');
    must(played.overrule('part', { vessel: 'Valiant', part: 'battery', state: 'wrecked' }));
    expect(vesselIn(played.game, 'Valiant').charge).toBe(5);
    const { warnings } = must(played.overrule('part', { vessel: 'Valiant', part: 'battery', state: 'wrecked' }));
    expect(warnings.map(({ cause }) => cause)).toContain('energy-short');
  });

  test('wrecking the core destroys the vessel, and restoring it mends the core', () => {
    const played = new Played();
    const { told } = must(played.overrule('part', { vessel: 'Marauder', part: 'command module', state: 'wrecked' }));
    expect(told).toContainEqual({
      team: 'Blue',
      news: expect.objectContaining({ text: 'Contact Alpha was destroyed.' }),
    });
    expect(played.game.objectives[0]?.met).toBe(1);
    must(played.overrule('restore', { vessel: 'Marauder' }));
    expect(played.game.vessels).toEqual(played.openings[1]?.vessels);
    expect(played.contacts('Blue')).toEqual(['Alpha']);
    expect(played.game.objectives[0]?.met).toBeUndefined();
  });
});

describe('contacts', () => {
  test('a forced contact gets the next name, and an ally its own', () => {
    const played = new Played();
    must(played.overrule('show', { team: 'Red', vessel: 'Wanderer' }));
    must(played.overrule('show', { team: 'Blue', vessel: 'Wanderer' }));
    expect([played.contacts('Red'), played.contacts('Blue')]).toEqual([
      ['Alpha', 'Bravo'],
      ['Alpha', 'Wanderer'],
    ]);
  });

  test('a hidden contact is lost where last turn put it, whatever it has done since', () => {
    const played = new Played().play('Marauder: burn max', 'resolve');
    must(played.overrule('hide', { team: 'Blue', vessel: 'Marauder' }));
    expect(viewFor(played.game, 'Blue')).toMatchObject({
      contacts: [],
      lost: [{ name: 'Alpha', lastSeen: 1, position: [30, 0, 0], vector: { speed: 0 } }],
    });
    expect(tryOrders(played.game, 'Valiant: FIRE LASER! Alpha')).toMatchObject({ refusal: { cause: 'lost-contact' } });
    expect(played.game.detection.find(({ team }) => team === 'Blue')).toMatchObject({
      detected: false,
      overruled: true,
    });
  });

  test('a new contact that is hidden leaves no trace, and keeps its name for later', () => {
    const played = new Played();
    must(played.overrule('hide', { team: 'Blue', vessel: 'Marauder' }));
    expect(viewFor(played.game, 'Blue')).toMatchObject({ contacts: [], lost: [] });
    expect(played.play('resolve').contacts('Blue')).toEqual(['Alpha']);
  });
});

describe('hits', () => {
  test.each(['Valiant: FIRE LASER! Alpha 5', 'Valiant: FIRE LASER! Alpha 10', 'Valiant T1: DETONATE!'])(
    'taking back "%s" leaves its target as it was',
    (declaration) => {
      const played = new Played().play('Valiant: release T1', 'resolve', 'Marauder: scan 1');
      const target = () => played.game.vessels.filter(({ team }) => team === 'Red');
      const before = target();
      played.play(declaration);
      expect(target()).not.toEqual(before);
      must(played.overrule('hit', { vessel: 'Marauder' }));
      expect(target()).toEqual(before);
      expect(played.overrule('hit', { vessel: 'Marauder' })).toMatchObject({ refusal: { cause: 'no-hit' } });
    },
  );

  test('a ship destroyed outright comes back with what it carried, but not with the spent torpedo', () => {
    const played = new Played().play('Valiant: release T1', 'resolve', 'Valiant T1: DETONATE!', 'resolve');
    must(played.overrule('hit', { vessel: 'Valiant' }));
    const blue = played.game.vessels.filter(({ team }) => team === 'Blue');
    expect(blue.map(({ status }) => status)).toEqual(['active', 'destroyed', 'carried', 'carried']);
  });

  test('one hit of several can be taken back, and armor steps back once', () => {
    const played = new Played();
    must(played.overrule('set', { vessel: 'Wanderer', at: '[0, 10, 0]' }));
    must(played.overrule('show', { team: 'Red', vessel: 'Wanderer' }));
    played.play('Marauder: FIRE LASER! Bravo 8');
    const hit = states(played, 'Wanderer');
    const shot = played.events.findLast((event) => event.type === 'shot');
    const last = shot?.strike.hits.at(-1);
    must(played.overrule('hit', { vessel: 'Wanderer', on: last?.on }));
    const earlier = last?.on === 'command module' && last.outcome === 'wrecked' ? 'damaged' : 'working';
    expect(states(played, 'Wanderer')).toEqual(hit.with(last?.part ?? -1, earlier));
  });
});

describe('vessels and teams', () => {
  test('a new team with a new ship sees and is seen at once, and plays on', () => {
    const played = new Played().play('resolve');
    must(played.overrule('add-team', { name: 'Gold', side: 'home' }));
    must(played.overrule('add-vessel', { team: 'gold', name: 'Latecomer', design: 'cruiser', at: '[15, 0, 0]' }));
    expect(played.contacts('Gold')).toEqual(['Alpha', 'Valiant']);
    expect(played.contacts('Red')).toEqual(['Bravo', 'Alpha']);
    played.play('Latecomer: release T1, burn 1', 'resolve');
    expect(vesselIn(played.game, 'Latecomer T1').status).toBe('active');
  });

  test('where a side shares contacts, a newcomer and what it sees reach its allies at once', () => {
    const played = new Played(gameFrom({ ...DUEL, rules: { shareContacts: 'side' } }));
    must(played.overrule('add-vessel', { team: 'Red', name: 'Lurker', design: 'Picket', at: '[0, -900, 0]' }));
    expect(played.contacts('Blue')).toEqual(['Alpha', 'Wanderer']);
    must(played.overrule('add-vessel', { team: 'Green', name: 'Latecomer', design: 'Picket', at: '[0, -890, 0]' }));
    expect(played.contacts('Blue')).toEqual(['Alpha', 'Latecomer', 'Bravo', 'Wanderer']);
  });

  test('a vessel added for a later turn is away until then', () => {
    const played = new Played();
    must(played.overrule('add-vessel', { team: 'Red', name: 'Mine', design: 'torpedo', at: '5k 0 0', arrives: '2' }));
    expect(vesselIn(played.game, 'Mine').status).toBe('away');
    expect(vesselIn(played.play('resolve').game, 'Mine').status).toBe('active');
  });

  test('a ship changes hands with its load, and an enemy that becomes an ally gets its name', () => {
    const played = new Played().play('Marauder: release T1', 'resolve', 'Marauder T1: fuse 25 Alpha');
    must(played.overrule('hand-over', { vessel: 'Marauder', team: 'Green' }));
    expect(dronesAndTorpedoesOf(played.game, 'Marauder').map(({ team, card }) => [team, card])).toEqual(
      Array(3).fill(['Green', undefined]),
    );
    expect(played.contacts('Blue')).toContain('Marauder');
    expect(played.contacts('Green')).toEqual(['Valiant']);
    expect(viewFor(played.play('resolve').game, 'Red').vessels).toEqual([]);
  });

  test("Control is warned that a torpedo handed to a foe gives away its ship's name", () => {
    const played = new Played().play('Valiant: release T1 T2', 'resolve');
    const handOver = (vessel: string, team: string) => must(played.overrule('hand-over', { vessel, team })).warnings;
    expect(handOver('Valiant T1', 'Green')).toEqual([]);
    expect(handOver('Valiant T2', 'Red')).toMatchObject([{ cause: 'telling-name' }]);
  });

  test('a removed vessel or team leaves every sheet without a word', () => {
    for (const [form, written] of [
      ['remove-vessel', { vessel: 'Marauder' }],
      ['remove-team', { team: 'Red' }],
    ] as const) {
      const played = new Played();
      must(played.overrule(form, written));
      expect(viewFor(played.game, 'Blue')).toMatchObject({ contacts: [], lost: [], news: [] });
      expect(played.play('resolve').game.detection).toEqual([]);
    }
  });

  test('a refit never changes a design that another ship is built to', () => {
    const played = new Played();
    const parts = (...names: string[]) => names.map((part) => ({ part, armored: false }));
    const designs: Design[] = [
      { name: 'Cruiser', parts: parts('command module', 'engine', 'reactor'), carries: ['Picket'] },
      { name: 'Picket', parts: parts('drone core', 'battery'), carries: [] },
    ];
    const red = viewFor(played.game, 'Red');
    must(played.give({ type: 'overrule', change: { type: 'refit', vessel: 'Valiant', designs }, reason: 'approved' }));
    expect(viewFor(played.game, 'Blue').vessels).toMatchObject([
      { name: 'Valiant', design: 'Cruiser 2', mass: 21, status: 'active' },
      { name: 'Valiant D1', design: 'Picket 2', status: 'carried' },
    ]);
    expect(viewFor(played.game, 'Red')).toEqual(red);
  });
});

const EVERY_FORM: [FormName, OverruleInput][] = [
  ['set', { vessel: 'Marauder', at: '[20, 0, 0]' }],
  ['part', { vessel: 'Marauder', part: 'laser #2', state: 'wrecked' }],
  ['show', { team: 'Red', vessel: 'Wanderer' }],
  ['hide', { team: 'Red', vessel: 'Valiant' }],
  ['hit', { vessel: 'Marauder' }],
  ['destroy', { vessel: 'Marauder' }],
  ['restore', { vessel: 'Marauder' }],
  ['add-vessel', { team: 'Red', name: 'Reaver', design: 'Picket', at: '[0, 20, 0]' }],
  ['remove-vessel', { vessel: 'Reaver' }],
  ['add-team', { name: 'Gold' }],
  ['hand-over', { vessel: 'Marauder', team: 'Gold' }],
  ['remove-team', { team: 'Gold' }],
];

test('no overrule tells a team its reason or a real name, and each passes the schema', () => {
  const played = new Played().play('resolve', 'Valiant: FIRE LASER! Alpha');
  for (const [form, written] of EVERY_FORM) {
    const { events } = must(played.overrule(form, written));
    expect(events[0]).toMatchObject({ type: 'overrule', reason: 'a secret ruling' });
    expect(JSON.stringify(viewFor(played.game, 'Blue'))).not.toMatch(/secret|Marauder|Reaver|Gold/);
    const command = played.log.at(-1)?.command;
    expect(overruleSchema.safeParse(command?.type === 'overrule' && command.change).success).toBe(true);
  }
});

test.each<[FormName, OverruleInput, string]>([
  ['set', { vessel: 'Valient', charge: '1' }, 'Did you mean Valiant?'],
  ['set', { vessel: 'Valiant' }, 'Give a position'],
  ['set', { vessel: 'Valiant', charge: '11' }, 'batteries hold 10'],
  ['set', { vessel: 'Valiant', at: '[1e99, 0, 0]' }, '1,000,000'],
  ['set', { vessel: 'Valiant T1', at: '[1, 0, 0]' }, 'is carried'],
  ['part', { vessel: 'Valiant', part: 'laser', state: 'damaged' }, 'has no armor'],
  ['part', { vessel: 'Valiant', part: 'sail', state: 'wrecked' }, 'Valiant has no sail'],
  ['show', { team: 'Blue', vessel: 'Marauder' }, 'already holds'],
  ['show', { team: 'Blue', vessel: 'Marauder T1' }, 'is carried'],
  ['restore', { vessel: 'Valiant' }, 'needs no restoring'],
  ['add-vessel', { team: 'Red', name: 'valiant', design: 'Picket', at: '0k' }, 'already in use'],
  ['add-vessel', { team: 'Red', name: 'Bravo', design: 'Picket', at: '0k' }, 'teams give their contacts'],
  ['add-vessel', { team: 'Red', name: 'New', design: 'Piket', at: '0k' }, 'Did you mean Picket?'],
  ['add-team', { name: 'BLUE' }, 'already a team'],
  ['add-team', { name: 'Gold', side: 'S'.repeat(61) }, '1 to 60 characters'],
  ['hand-over', { vessel: 'Valiant T1', team: 'Red' }, 'goes with Valiant'],
  ['remove-team', {}, 'Fill in the team'],
])('%s %o is refused', (form, written, message) => {
  expect(new Played().overrule(form, written)).toMatchObject({
    refusal: { message: expect.stringContaining(message) },
  });
});

test('no overrule tips a ship on the clock face out of the plane', () => {
  const designs = { ...DUEL.designs, Scoutship: { parts: ['command module', 'reactor', 'normal space drive 4'] } };
  const played = new Played(gameFrom({ ...DUEL, designs, budget: 200 }));
  const scout = { team: 'Red', name: 'Scout', design: 'Scoutship', at: '[90, 0, 0]' };
  const notLevel = { refusal: { cause: 'not-level' } };
  expect(played.overrule('add-vessel', { ...scout, vector: '3k 90 +10' })).toMatchObject(notLevel);
  must(played.overrule('add-vessel', scout));
  expect(played.overrule('set', { vessel: 'Scout', vector: '[0, 0, 1]' })).toMatchObject(notLevel);

  must(played.overrule('set', { vessel: 'Valiant', heading: '0 +20' }));
  const change = { type: 'refit', vessel: 'Valiant', designs: played.game.designs.slice(-1) } as const;
  expect(played.give({ type: 'overrule', change, reason: 'approved' })).toMatchObject(notLevel);
});

test('a new ship may have the longest name, though what it carries is named after it', () => {
  const played = new Played();
  const name = 'N'.repeat(MAX_NAME_LENGTH);
  must(played.overrule('add-vessel', { team: 'Red', name, design: 'Cruiser', at: '[90, 0, 0]' }));
  expect(vesselIn(played.game, `${name} T3`).status).toBe('carried');
});

test('an overrule needs a reason', () => {
  expect(new Played().overrule('destroy', { vessel: 'Valiant' }, ' ')).toMatchObject({
    refusal: { cause: 'no-reason' },
  });
});
