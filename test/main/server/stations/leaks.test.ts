import { expect, test } from 'vitest';
import { printedRange } from '../../../../src/shared/base/space/direction';
import { inPlay } from '../../../../src/shared/model/vessels/vessel';
import type { Act } from '../../../../src/shared/team/station/act';
import { viewFor } from '../../../../src/shared/view/view-for';
import { gameFrom, sampleGame, vesselIn } from '../../../support/games';
import type { Phone } from '../../../support/phone';
import { openHall, skirmish, SKIRMISH, type TestHall } from '../../../support/stations';

let marks = 0;

/** Something public, which the feed must carry after all that came before it. Gives the lines up to it. */
async function drain(hall: TestHall, phone: Phone, id = `mark ${marks++}`): Promise<string[]> {
  const from = phone.updates.length;
  await hall.changeRoom({ type: 'announce', announcement: { id, text: 'Pizza' } });
  await phone.until(({ room }) => room.announcements[0]?.id === id);
  return phone.updates.slice(from, -1);
}

test('nothing at all is sent while only hidden things change', async () => {
  const hall = await skirmish();
  await hall.changeRoom({ type: 'weapons', held: false });
  const [green, red] = await Promise.all([hall.join('Green'), hall.join('Red')]);

  await red.write('Marauder', { burn: 'max', scan: '3' });
  await red.act({ type: 'hand-in' });
  await red.act({ type: 'message', to: [], text: 'Where are they?' });
  await red.act({ type: 'declare', declaration: { type: 'fire', vessel: 'Marauder', target: 'Alpha' } });
  await hall.control('stations/settings', { selfResolving: true });
  hall.enter('Valiant: FIRE LASER! Alpha\nValiant: left 20');
  hall.session.undo();
  hall.session.run([
    { type: 'overrule', change: { type: 'set', vessel: 'Marauder', position: [5, 5, 5] }, reason: 'Test' },
  ]);
  hall.session.run([{ type: 'overrule', change: { type: 'add-team', team: { name: 'Pirates' } }, reason: 'Test' }]);
  await hall.changeRoom({ type: 'queried', team: 'Red', on: true });
  await hall.control('stations/revoke', { team: 'Red' });

  expect(hall.session.events(1, 1).map(({ type }) => type)).toContain('shot');
  expect(await drain(hall, green)).toEqual([]);
  expect(green.updates).toHaveLength(2);
});

/** Blue plays six turns against Red in plain sight. Unseen, there is nothing, or a busy third side far off and close by. */
async function bytesToBlue(busy: boolean): Promise<Phone> {
  const [blue, green] = SKIRMISH.teams;
  const raider = busy ? 'Jackal' : 'Marauder';
  const red = { name: busy ? 'Crimson' : 'Red', vessels: [{ name: raider, design: 'Raider', at: [0, 30, 0] }] };
  const ghosts = ['Wraith', 'Shade'].map((name, index) => ({ name, design: 'Cruiser', at: [9000, index * 20, 0] }));
  const mine = { name: 'Lurker', design: 'torpedo', at: [45, 0, 0] };
  const parts = ['command module', 'engine', 'reactor', ...(busy ? ['armored laser', '3 battery'] : [])];
  const hall = await openHall(
    gameFrom({
      ...SKIRMISH,
      // A cold torpedo is never detected under these figures, even by a scan.
      rules: { sensors: { size: { torpedo: 0 }, perScan: 0 } },
      seed: busy ? 'one' : 'another',
      designs: { ...SKIRMISH.designs, Raider: { parts } },
      teams: [...(busy ? [{ name: 'Ghost', vessels: [...ghosts, mine] }] : []), blue, green, red],
    }),
  );
  const phone = await hall.join('Blue');
  const ghost = busy ? await hall.join('Ghost') : undefined;
  const acts = (turn: number): Act[] => [
    {
      type: 'write',
      entries: [
        { vessel: 'Valiant', box: 'scan', text: '3' },
        { vessel: 'Valiant', box: 'bearing', text: `${turn}0` },
      ],
    },
    { type: 'write', entries: [{ vessel: 'Wraith', box: 'scan', text: '3' }] },
    { type: 'hand-in' },
    { type: 'declare', declaration: { type: 'fire', vessel: 'Valiant', target: 'Jackal' } },
    { type: 'declare', declaration: { type: 'fire', vessel: 'Valiant', target: 'Alpha' } },
    { type: 'declare', declaration: { type: 'fire', vessel: 'Valiant', target: 'Lurker' } },
    { type: 'message', to: ['Ghost'], text: 'Anyone there?' },
    { type: 'report', to: ['Green'], contact: 'Alpha' },
  ];

  for (let turn = 1; turn <= 6; turn++) {
    await hall.changeRoom({ type: 'weapons', held: false });
    await drain(hall, phone, `turn ${turn}`);
    for (const [index, act] of acts(turn).entries()) {
      await ghost?.write('Wraith', { burn: `0.${index}` }, { turn });
      await ghost?.act({ type: 'hand-in' }, { turn, key: `${turn} ${index}` });
      if (index === 3) {
        await ghost?.act(
          { type: 'declare', declaration: { type: 'fire', vessel: 'Wraith', target: 'Shade' } },
          { turn },
        );
      }
      await phone.act(act, { key: `${turn} ${index}` });
      await drain(hall, phone, `act ${turn} ${index}`);
    }
    if (busy) hall.enter('Jackal: right 5\nResolute: burn 0.5');
    hall.resolve();
    await phone.until(({ view }) => view.turn > turn);
    if (busy) {
      const game = hall.session.game();
      const [ship, lurker] = [vesselIn(game, 'Valiant'), vesselIn(game, 'Lurker')];
      expect(inPlay(lurker)).toBe(true);
      expect(printedRange(ship.position, lurker.position)).toBeLessThanOrEqual(game.rules.blast.heavyRange);
    }
    for (const asked of [turn, 99]) await phone.ask(`turns/${asked}`);
  }
  hall.session.run([{ type: 'end' }]);
  await phone.until(({ view }) => view.ending);
  return phone;
}

test('two games that differ only in what a team cannot know send its station the same bytes', async () => {
  const [quiet, busy] = [await bytesToBlue(false), await bytesToBlue(true)];
  expect(quiet.state.view).toMatchObject({ turn: 7, contacts: [{ name: 'Alpha' }] });
  expect(quiet.replies.filter((reply) => reply.startsWith('[422'))).toHaveLength(24);
  expect(busy.updates).toEqual(quiet.updates);
  expect(busy.replies).toEqual(quiet.replies);
});

test("in a whole battle, a station gets its team's view and never a name, code or seed that is not its own", async () => {
  const seed = 'a-seed-that-nobody-may-see';
  const hall = await openHall(sampleGame('home-defence', seed));
  const [blue, red] = await Promise.all([hall.join('Blue'), hall.join('Red')]);
  await hall.control('stations/settings', { selfResolving: true });

  for (let turn = 1; turn <= 25; turn++) {
    await hall.changeRoom({ type: 'weapons', held: false });
    for (const phone of [blue, red]) {
      await drain(hall, phone);
      const { view } = phone.state;
      expect(view).toEqual(JSON.parse(JSON.stringify(viewFor(hall.session.game(), view.team))));
      for (const { name, kind } of view.vessels.filter(({ commanded }) => commanded)) {
        const target = view.contacts.find(({ ally }) => !ally)?.name ?? 'Alpha';
        if (kind === 'ship') await phone.write(name, { scan: '2', release: turn === 12 ? 'T1' : '' });
        if (kind === 'ship') await phone.act({ type: 'declare', declaration: { type: 'fire', vessel: name, target } });
        else if (turn === 20) await phone.act({ type: 'declare', declaration: { type: 'detonate', vessel: name } });
      }
      await phone.act({ type: 'hand-in' });
    }
    hall.resolve();
    await red.ask(`turns/${turn}`);
  }
  for (const phone of [blue, red]) await drain(hall, phone);

  const happened = new Set(hall.session.events(1, 25).map(({ type }) => type));
  expect([...happened]).toEqual(expect.arrayContaining(['shot', 'blast', 'loss', 'objective']));
  const { teams, vessels } = hall.session.game();
  for (const phone of [blue, red]) {
    const { side, team } = phone.state.view;
    const foes = teams.filter((other) => other.side !== side).map(({ name }) => name);
    const secrets = [
      seed,
      ...foes.map((name) => `"${name}`),
      ...vessels.filter((vessel) => foes.includes(vessel.team)).map(({ name }) => name),
      ...teams.filter(({ name }) => name !== team).map(({ name }) => hall.codeOf(name)),
    ];
    const bytes = [...phone.updates, ...phone.replies].join('\n');
    expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
    expect(bytes).not.toMatch(/"(chance|roll|tracks|laserShots|detection|moment|step)\\?":/);
  }
});
