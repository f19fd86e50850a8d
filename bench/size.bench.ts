import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { StationsOverview } from '../src/main/server/stations/overview';
import { present } from '../src/shared/base/core/result';
import { LIMITS } from '../src/shared/base/text/limits';
import { serve, tempFolder, type Served } from '../test/support/cli';
import { crowdScenario } from '../test/support/crowd';
import { RESOLVE } from '../test/support/game-files';
import { Phone } from '../test/support/phone';
import { commandCost, peakMemory } from './command-cost';
import { timed, type Measure } from './measure';
import { answered, playedTo, watch } from './turns';

const MOST_MB = 1024;
const LONGEST_WAIT_MS = 250;
/** By this time after a Resolve, the server has copied the game for its backup. */
const BACKUP_MADE_MS = 2500;

/** Most contacts, most sightings, and most rows of sister ships. */
const SHAPES = [
  [LIMITS.teamsInGame, LIMITS.vesselsInGame / LIMITS.teamsInGame],
  [2, LIMITS.vesselsInGame / 2],
  [1, LIMITS.vesselsInGame],
] as const;

const RESOLVE_TWO = 'resolve GAME --turns 2';
const AMEND_TWO = 'amend GAME orders.txt --turn 1 --yes';

const COMMANDS = [
  'new GAME --scenario crowd.yaml',
  RESOLVE_TWO,
  AMEND_TWO,
  'check GAME',
  'sheets GAME --format json',
  'sheets GAME --format html',
  'backup-sheet GAME --out backup.pdf',
  'turn-file GAME --team T0 --out turn.html',
  'export GAME --format html --out -',
  'export GAME --format json --out -',
];

async function bodyOf(request: Promise<Response>): Promise<string> {
  return (await answered(request)).text();
}

/** Keeps none of it, since making text of a crowded replay would hold up the stations in this same process. */
async function download(served: Served, path: string): Promise<void> {
  await (await answered(served.api(path))).body?.pipeTo(new WritableStream());
}

/** Previews a new card for a vessel, and gives the way to accept it. */
async function previewed(served: Served, turn: number, text: string): Promise<() => Promise<string>> {
  const { seen } = JSON.parse(await bodyOf(served.api('amend/preview', { turn, text }))) as { seen: string };
  return () => bodyOf(served.api('amend', { turn, text, seen, how: 'rewrite' }));
}

/** A console watches, and every team has a station open. */
async function joinAll(served: Served): Promise<Phone[]> {
  await watch(served);
  const { teams } = JSON.parse(await bodyOf(served.api('stations/issue', {}))) as StationsOverview;
  return Promise.all(teams.map(({ code = '' }) => Phone.join(served.origin, code)));
}

let cardsWritten = 0;

/** The station writes one card after another until the work is done, so that each of its requests needs the lock. */
async function longestWait(phone: Phone, work: () => Promise<unknown>): Promise<number> {
  const ship = present(phone.state.view.sheets[0], 'ship');
  let [longest, isDone] = [0, false];
  const working = work().finally(() => (isDone = true));
  working.catch(() => undefined);
  while (!isDone) {
    const wait = await timed(async () => {
      const refusal = await phone.write(ship, { burn: `0.${1 + (cardsWritten++ % 9)}` });
      if (refusal) throw new Error(refusal.message);
    });
    longest = Math.max(longest, wait);
    await setTimeout(50);
  }
  await working;
  return longest;
}

const LONG_WORK = [
  'replay/export?format=xlsx',
  'replay/export?format=html',
  'replay/export?format=json',
  'replay/export?format=acmi',
  'print/pdf?kind=briefing',
  'print/pdf?kind=sheets',
  'turn-files',
];

async function eventWaits(): Promise<Measure[]> {
  const served = await serve(playedTo(21).path);
  try {
    const phone = present((await joinAll(served)).at(-1), 'station');
    const works = [
      ...LONG_WORK.map((path) => [path, () => download(served, path)] as const),
      ['amending 20 turns', async () => (await previewed(served, 1, 'Lance 1: burn 2'))()] as const,
    ];
    const measures: Measure[] = [];
    for (const [what, work] of works) {
      const value = await longestWait(phone, work);
      measures.push({ name: `Event game, longest wait: ${what}`, value, unit: 'ms', limit: LONGEST_WAIT_MS });
    }
    return measures;
  } finally {
    await served.stop();
  }
}

/** Saving an amended turn costs what saving a resolved one does, so that wait is held against Resolve's own time. */
async function servedCrowd(shape: string, path: string): Promise<Measure[]> {
  const served = await serve(path);
  try {
    const phones = await joinAll(served);
    const phone = present(phones.at(-1), 'station');
    const resolving = await timed(async () => {
      await bodyOf(served.api('game/commands', { commands: [RESOLVE], turn: 3, key: 'resolve' }));
      for (const each of phones) await each.until(({ view }) => view.turn === 4);
    });
    let accept = () => Promise.resolve('');
    const backingUp = await longestWait(phone, () => setTimeout(BACKUP_MADE_MS));
    const reading = await longestWait(phone, async () => {
      await Promise.all(['print/pdf?kind=sheets', 'replay/export?format=html'].map((it) => download(served, it)));
      accept = await previewed(served, 2, 'S2: burn 1');
    });
    const saving = await longestWait(phone, accept);
    return [
      {
        name: `${shape}, longest wait: sheets, replay and preview`,
        value: reading,
        unit: 'ms',
        limit: LONGEST_WAIT_MS,
      },
      { name: `${shape}, Resolve until every station has it`, value: resolving, unit: 'ms' },
      {
        name: `${shape}, longest wait: its backup, against that`,
        value: backingUp / resolving,
        unit: 'times',
        limit: 0.5,
      },
      { name: `${shape}, longest wait: accepting, against that`, value: saving / resolving, unit: 'times', limit: 1.5 },
      { name: `${shape}, serve, through all that`, value: peakMemory(served), unit: 'MB', limit: MOST_MB },
    ];
  } finally {
    await served.stop();
  }
}

async function crowd(teams: number, ships: number): Promise<Measure[]> {
  const [cwd, shape] = [tempFolder(), `${teams} × ${ships}`];
  writeFileSync(join(cwd, 'crowd.yaml'), crowdScenario(teams, ships));
  writeFileSync(join(cwd, 'orders.txt'), 'S1: burn 1');
  const measures: Measure[] = [];
  const times = new Map<string, number>();
  for (const command of COMMANDS) {
    const { status, said, ms, mb } = await commandCost(command.replace('GAME', 'game.crgame').split(' '), cwd);
    if (status !== 0) throw new Error(`${command} exited with ${status}: ${said}`);
    times.set(command, ms);
    const name = `${shape}, ${command.replace(' GAME', '')} (${(ms / 1000).toFixed(1)} s)`;
    measures.push({ name, value: mb, unit: 'MB', limit: MOST_MB });
  }
  const ratio = (times.get(AMEND_TWO) ?? NaN) / (times.get(RESOLVE_TWO) ?? NaN);
  measures.push({ name: `${shape}, amending two turns against resolving them`, value: ratio, unit: 'times', limit: 5 });
  measures.push(...(await servedCrowd(shape, join(cwd, 'game.crgame'))));
  rmSync(cwd, { recursive: true });
  return measures;
}

export default async function (): Promise<Measure[]> {
  const measures = await eventWaits();
  for (const [teams, ships] of SHAPES) measures.push(...(await crowd(teams, ships)));
  return measures;
}
