import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { StationsOverview } from '../src/main/server/stations/overview';
import { LIMITS } from '../src/shared/base/text/limits';
import { apiAt, CLI, serve, tempFolder, testEnv } from '../test/support/cli';
import { crowdScenario } from '../test/support/crowd';
import { fileOf, RESOLVE } from '../test/support/game-files';
import { eventGame, eventOrders, must } from '../test/support/games';
import { timed, type Measure } from './measure';

const MOST_MB = 1024;

/** Each command's words. One that begins with ! is past a limit, and must be refused. */
const CROWDED = [
  'new GAME --scenario crowd.yaml',
  'orders GAME orders.txt',
  'resolve GAME',
  'resolve GAME',
  'state GAME',
  'state GAME --json',
  'check GAME',
  'explain GAME S1',
  'overrule GAME set S1 --charge 0 --reason Test',
  'undo GAME',
  'draft GAME --team T0',
  'receipts GAME',
  'sheets GAME --format json',
  'sheets GAME --team T0 --format html',
  'sheets GAME --team T0 --format pdf',
  'cards GAME --out cards.pdf',
  'briefing GAME --team T0 --out briefing.pdf',
  'turn-file GAME --team T0 --out turn.html',
  'export GAME --format json --out -',
  'export GAME --format xlsx --out -',
  'export GAME --team T0 --format html --out -',
  'export GAME --team T0 --format xlsx --out -',
  '! export GAME --format html --out -',
  '! sheets GAME --format pdf',
  '! backup-sheet GAME --out backup.pdf',
  '! resolve GAME --turns 2',
  '! amend GAME orders.txt --turn 1',
  'undo GAME',
];

/** These are just inside the limits that refuse the crowded game. */
const HALF = ['new GAME --scenario crowd.yaml', 'resolve GAME', 'export GAME --format html --out -'];
const QUARTER = ['new GAME --scenario crowd.yaml', 'resolve GAME --turns 3'];
const LONG_SHEETS = [
  ...QUARTER,
  'amend GAME orders.txt --turn 3 --yes',
  'sheets GAME --format pdf',
  'backup-sheet GAME --out backup.pdf',
];

const TWO_FLEETS = [
  'new GAME --scenario crowd.yaml',
  'orders GAME orders.txt',
  'resolve GAME',
  'export GAME --format html --out -',
  '! sheets GAME',
];

async function commandsOn(teams: number, ships: number, commands: readonly string[]): Promise<Measure[]> {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'crowd.yaml'), crowdScenario(teams, ships));
  writeFileSync(join(cwd, 'orders.txt'), 'S1: burn 1');
  const probe = "process.on('exit', () => require('fs').writeFileSync('peak', `${process.resourceUsage().maxRSS}`));";
  writeFileSync(join(cwd, 'probe.cjs'), probe);
  const measures: Measure[] = [];
  for (const command of commands) {
    const words = command.replace('! ', '').replace('GAME', 'game.crgame').split(' ');
    const started = performance.now();
    const child = spawn(process.execPath, ['--require', './probe.cjs', CLI, ...words], {
      cwd,
      env: testEnv(),
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const [said] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    const isRight = command.startsWith('!') ? child.exitCode === 1 && /at most/.test(said) : child.exitCode === 0;
    // One failure should not cost the quarter of an hour that the others take.
    if (!isRight) console.error(`${command} exited with ${child.exitCode}: ${said}`);
    const name = `${teams} × ${ships}, ${command.replace(' GAME', '')} (${Math.round((performance.now() - started) / 1000)} s)`;
    measures.push({
      name,
      value: isRight ? Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024 : NaN,
      unit: 'MB',
      limit: MOST_MB,
    });
  }
  rmSync(cwd, { recursive: true });
  return measures;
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

/** A station asks again and again while the server makes each file, in the event game at turn 21. */
async function stationWaits(): Promise<Measure[]> {
  const file = fileOf(eventGame());
  while (file.game().turn < 21) must(file.run([eventOrders(file.game()), RESOLVE]));
  file.close();
  const served = await serve(file.path);
  try {
    const { teams } = (await (await served.api('stations/issue', {})).json()) as StationsOverview;
    const station = apiAt(served.origin, teams[0]?.code ?? '');
    const take = async (answer: Promise<Response>) => {
      if (!(await answer).ok) throw new Error(await (await answer).text());
      await (await answer).arrayBuffer();
    };
    // The first of each loads its code and fonts, once in a server's life.
    for (const path of LONG_WORK) await take(served.api(path));
    const measures: Measure[] = [];
    for (const path of LONG_WORK) {
      let [took, longest] = [0, 0];
      const work = timed(() => take(served.api(path))).then((time) => (took = time));
      work.catch(() => (took = NaN));
      while (took === 0) longest = Math.max(longest, await timed(() => take(station('station/turns/10'))));
      await work;
      measures.push({
        name: `A station's longest wait during ${path} (${Math.round(took)} ms)`,
        value: longest,
        unit: 'ms',
        limit: 250,
      });
    }
    return measures;
  } finally {
    await served.stop();
  }
}

export default async (): Promise<Measure[]> => [
  ...(await stationWaits()),
  ...(await commandsOn(LIMITS.teams, LIMITS.vessels / LIMITS.teams, CROWDED)),
  ...(await commandsOn(100, 50, HALF)),
  ...(await commandsOn(100, 25, QUARTER)),
  ...(await commandsOn(50, 14, LONG_SHEETS)),
  ...(await commandsOn(2, LIMITS.vessels / 2, TWO_FLEETS)),
];
