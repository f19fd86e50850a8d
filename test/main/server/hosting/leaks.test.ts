import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { chatStandIn } from '../../../support/chat';
import { cliOk, tempFolder } from '../../../support/cli';
import { gameFrom } from '../../../support/games';
import { openHall, SKIRMISH } from '../../../support/stations';

afterEach(() => void vi.useRealTimers());

/** Blue plays three turns in sight of Red. Unseen there is nothing, or two captains who fight far off, and a busy Red. */
async function allThatBlueGets(busy: boolean) {
  // Deadlines are times of day, so both games are played at the same one.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
  const [blue] = SKIRMISH.teams;
  const raider = busy ? 'Jackal' : 'Marauder';
  const red = { name: 'Red', vessels: [{ name: raider, design: 'Raider', at: [0, 30, 0] }] };
  const ghosts = ['Wraith', 'Shade'].map((name, index) => ({
    name: `The ${name}s`,
    bot: 'hunter',
    vessels: [{ name, design: 'Cruiser', at: [9000, index * 20, 0] }],
  }));
  const parts = ['command module', 'engine', 'reactor', ...(busy ? ['armored laser', '3 battery'] : [])];
  const game = gameFrom({
    ...SKIRMISH,
    seed: busy ? 'one' : 'another',
    designs: { ...SKIRMISH.designs, Raider: { parts } },
    teams: [...(busy ? ghosts : []), blue, red],
    objectives: [{ side: 'Red', holdUntil: 4 }],
  });
  const chat = await chatStandIn();
  const hall = await openHall(game, { auto: { seconds: 300, dice: true }, publicPort: 0, notify: chat.url });
  const [phone, foe] = [await hall.join('Blue'), await hall.join('Red')];
  const turnFiles: Buffer[] = [];
  for (let turn = 1; turn <= 3; turn++) {
    if (busy) await foe.write(raider, { bearing: `${turn}` }, { turn });
    await phone.write('Valiant', { scan: '3' });
    await phone.until(({ bridge }) => bridge.entries.length > 0);
    await phone.act({ type: 'declare', declaration: { type: 'fire', vessel: 'Valiant', target: 'Wraith' } });
    await phone.act({ type: 'hand-in' });
    await phone.until(({ standing }) => standing.handedIn);
    for (const route of ['board', 'story', 'replay', `turns/${turn}`]) await phone.ask(route);

    const out = join(tempFolder(), 'turn.html');
    await cliOk(['turn-file', hall.path, '--team', 'blue', '--out', out]);
    const zipped = unzipSync(new Uint8Array(await (await hall.control('turn-files')).arrayBuffer()));
    expect(Object.keys(zipped)).toEqual([`Blue-turn-${turn}.html`, `Red-turn-${turn}.html`]);
    expect(readFileSync(out).equals(zipped[`Blue-turn-${turn}.html`] ?? new Uint8Array())).toBe(true);
    turnFiles.push(readFileSync(out));

    await foe.act({ type: 'hand-in' }, { turn });
    await phone.until(({ view }) => view.turn > turn);
  }
  await vi.waitUntil(() => chat.requests.length === 4, { timeout: 20_000, interval: 200 });
  const shots = hall.session.events(1, 4).filter(({ type }) => type === 'shot').length;
  return { shots, turnFiles, phone, posts: chat.requests.map(({ body }) => body) };
}

test('two games that differ only in hidden things give the same public port, turn files and webhooks', async () => {
  const [quiet, busy] = [await allThatBlueGets(false), await allThatBlueGets(true)];
  expect([quiet.shots, busy.shots > 0]).toEqual([0, true]);
  expect(quiet.phone.state.view).toMatchObject({ contacts: [{ name: 'Alpha' }], ending: { winner: 'Red' } });
  expect(busy.phone.updates).toEqual(quiet.phone.updates);
  expect(busy.phone.replies).toEqual(quiet.phone.replies);
  expect(busy.posts).toEqual(quiet.posts);
  expect(busy.turnFiles.map((file, index) => quiet.turnFiles[index]?.equals(file))).toEqual([true, true, true]);
});
