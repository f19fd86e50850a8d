import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../../src/shared/team/replay/formats';
import { cruisers } from '../../support/battles';
import { cli, cliOk, serve, tempFolder, tempGame } from '../../support/cli';

/** Blue sees Marauder and fires on it. It never sees Green's ship, which is all that differs between these games. */
async function gameWith(hidden: object): Promise<string> {
  const scenario = join(tempFolder(), 'scenario.yaml');
  const teams = { Blue: { name: 'Valiant', at: [0, 0, 0] }, Red: { name: 'Marauder', at: [30, 0, 0] }, Green: hidden };
  writeFileSync(scenario, JSON.stringify(cruisers(teams)));
  const game = await tempGame(scenario);
  await cliOk(['resolve', game, '--turns', '2']);
  await cliOk(['fire', game, 'Valiant', 'Alpha']);
  return game;
}

async function exported(game: string, format: string, ...flags: string[]): Promise<Buffer> {
  const out = join(tempFolder(), `game.${format}`);
  await cliOk(['export', game, '--format', format, '--out', out, ...flags]);
  return readFileSync(out);
}

let [game, twin, other] = ['', '', ''];

beforeAll(async () => {
  game = await gameWith({ name: 'Lurker', at: [900, 0, 0] });
  twin = await gameWith({ name: 'Lurker', at: [900, 0, 0] });
  other = await gameWith({ name: 'Skulker', at: [0, -7000, 300], vector: [9, 9, 9] });
});

test.each(EXPORT_FORMATS)('%s: the same game gives the same bytes, and another game does not', async (format) => {
  const bytes = await exported(game, format);
  expect(bytes.equals(await exported(twin, format))).toBe(true);
  expect(bytes.equals(await exported(other, format))).toBe(false);
});

test.each(EXPORT_FORMATS)('%s: a team’s file does not change with what the team cannot know', async (format) => {
  const bytes = await exported(game, format, '--team', 'blue');
  expect(bytes.equals(await exported(other, format, '--team', 'Blue'))).toBe(true);
});

test('the JSON has every turn, and the open turn’s shot', async () => {
  const truth = JSON.parse(String(await exported(game, 'json')));
  expect(truth).toMatchObject({
    format: 'contact-red-record',
    version: 1,
    game: 'Skirmish',
    team: null,
    now: { turn: 3 },
  });
  expect(truth.turns).toMatchObject([{ opened: { turn: 1 } }, { opened: { turn: 2 } }, { opened: { turn: 3 } }]);
  expect(truth.turns[2].events[0]).toMatchObject({ type: 'shot', vessel: 'Valiant', strike: { vessel: 'Marauder' } });

  const text = String(await exported(game, 'json', '--team', 'Blue'));
  expect(text).not.toMatch(/Marauder|Lurker|seed/);
  expect(JSON.parse(text)).toMatchObject({ team: 'Blue', turns: [{ turn: 1 }, { turn: 2 }, { turn: 3 }] });
  expect(JSON.parse(text).now.news).toContainEqual(expect.objectContaining({ type: 'shot', target: 'Alpha' }));
});

test('a folder gets a file named after the game and the team', async () => {
  const folder = tempFolder();
  await cliOk(['export', game, '--format', 'acmi', '--team', 'red', '--out', folder]);
  expect(readdirSync(folder)).toEqual(['Skirmish - Red.acmi']);
});

test.each([
  { flags: ['--format', 'json', '--team', 'Bleu'], status: 1, says: 'Did you mean Blue?' },
  { flags: ['--format', 'json', '--team', ''], status: 1, says: 'There is no team' },
  { flags: ['--format', 'pdf'], status: 2, says: 'html, xlsx, acmi, json' },
])('$flags is refused, and writes nothing', async ({ flags, status, says }) => {
  const out = join(tempFolder(), 'out.json');
  expect(await cli(['export', game, '--out', out, ...flags])).toMatchObject({
    status,
    stderr: expect.stringContaining(says),
  });
  expect(existsSync(out)).toBe(false);
});

test('it never writes over the game', async () => {
  expect((await cli(['export', game, '--format', 'json', '--out', game])).status).toBe(1);
  await cliOk(['check', game]);
});

test('the server gives Control the same file, and a stranger none', async () => {
  const served = await serve(game);
  try {
    const answer = await served.api('replay/export?format=acmi&team=Blue');
    expect(answer.headers.get('content-disposition')).toContain('Skirmish%20-%20Blue.acmi');
    expect(await answer.text()).toBe(String(await exported(game, 'acmi', '--team', 'Blue')));
    expect((await fetch(`${served.origin}/api/replay/story`)).ok).toBe(false);
  } finally {
    await served.stop();
  }
});
