import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadDesigns } from '../src/main/files/designs';
import { loadScenario } from '../src/main/files/scenarios';
import { gameContext } from '../src/shared/control/orders/game-context';
import { readOrders } from '../src/shared/formats/orders/read-text';
import { CONTROL } from '../src/shared/model/team/audience';
import { OVERSIZED } from '../test/main/files/oversized';
import { CLI, tempFolder, tempGame, testEnv } from '../test/support/cli';
import { eventGame } from '../test/support/games';
import { medianTime, type Measure } from './measure';

const LINE = 'Lance 7: heading 95 -15, burn 1.1, scan 2, reactor max, release T1-T3';

/** The whole command, from its start to its refusal. It writes its own peak memory as it exits. */
function refusalCost(args: readonly string[], probe: string): { ms: number; mb: number } {
  const start = performance.now();
  try {
    execFileSync(process.execPath, ['--import', pathToFileURL(probe).href, CLI, ...args], {
      env: testEnv(),
      stdio: 'pipe',
    });
  } catch (error) {
    return { ms: performance.now() - start, mb: Number(String((error as { stdout: Buffer }).stdout)) / 1024 };
  }
  throw new Error(`contact-red ${args.join(' ')} was not refused`);
}

export default async (): Promise<Measure[]> => {
  const context = gameContext(eventGame({ turns: 0 }), CONTROL);
  const lines = await medianTime(9, () => Array.from({ length: 1000 }, () => readOrders(LINE, context)));

  const [folder, game] = [tempFolder(), await tempGame()];
  const [file, probe] = [join(folder, 'oversized'), join(folder, 'probe.mjs')];
  writeFileSync(probe, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  const costs = OVERSIZED.map(([, , read, make]) => {
    writeFileSync(file, make());
    if (read === loadScenario) return refusalCost(['new', join(folder, 'new.crgame'), '--scenario', file], probe);
    return refusalCost(read === loadDesigns ? ['design', file] : ['orders', game, file], probe);
  });
  return [
    { name: 'Reading one line of orders', value: lines, unit: 'µs', limit: 1000 },
    {
      name: 'Refusing a file past a limit, slowest',
      value: Math.max(...costs.map(({ ms }) => ms)),
      unit: 'ms',
      limit: 1000,
    },
    {
      name: 'Refusing a file past a limit, most memory',
      value: Math.max(...costs.map(({ mb }) => mb)),
      unit: 'MB',
      limit: 300,
    },
  ];
};
