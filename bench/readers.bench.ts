import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDesigns } from '../src/main/files/designs';
import { loadScenario } from '../src/main/files/scenarios';
import { gameContext } from '../src/shared/control/orders/game-context';
import { readOrders } from '../src/shared/formats/orders/read-text';
import { CONTROL } from '../src/shared/model/team/audience';
import { OVERSIZED } from '../test/main/files/oversized';
import { tempFolder, tempGame } from '../test/support/cli';
import { eventGame } from '../test/support/games';
import { commandCost } from './command-cost';
import { medianTime, type Measure } from './measure';

const LINE = 'Lance 7: heading 95 -15, burn 1.1, scan 2, reactor max, release T1-T3';

export default async (): Promise<Measure[]> => {
  const context = gameContext(eventGame({ turns: 0 }), CONTROL);
  const lines = await medianTime(9, () => Array.from({ length: 1000 }, () => readOrders(LINE, context)));

  const [folder, game] = [tempFolder(), await tempGame()];
  const file = join(folder, 'oversized');
  const costs = [];
  for (const [what, , read, make] of OVERSIZED) {
    writeFileSync(file, make());
    const other = read === loadDesigns ? ['design', file] : ['orders', game, file];
    const cost = await commandCost(read === loadScenario ? ['new', 'new.crgame', '--scenario', file] : other, folder);
    if (cost.status !== 1) throw new Error(`This was not refused: ${what}`);
    costs.push(cost);
  }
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
