import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliOk, tempFolder } from '../test/support/cli';
import type { Measure } from './measure';

interface Row {
  readonly name: string;
  readonly share: number;
  readonly against: Readonly<Record<string, number>>;
}

const BRICK =
  'edition: 2\ndesigns: { Brick: { parts: [armored command module, engine, reactor, 20 batteries, 4 lasers] } }';

async function arena(...args: string[]) {
  return JSON.parse(await cliOk(['arena', ...args, '--games', '96', '--json'])) as Record<'designs' | 'found', Row[]>;
}

const percent = (name: string, share: number, limits: Pick<Measure, 'least' | 'limit'>): Measure => ({
  name,
  value: 100 * share,
  unit: '%',
  ...limits,
});

/** Whether the second edition has one best ship: its stock warships, the first edition's best, and three searches. */
export default async (): Promise<Measure[]> => {
  const measures: Measure[] = [];
  for (const seed of ['1', '2', '3']) {
    const { designs, found } = await arena('--search', '2000', '--seed', seed);
    const worstOf = ({ against }: Row) => Math.min(...Object.values(against));
    measures.push(
      ...designs.map(({ name, share }) => percent(`seed ${seed}: ${name}`, share, { least: 35, limit: 65 })),
      percent(`seed ${seed}: the best of 2,000 designs`, found[0]?.share ?? NaN, { limit: 70 }),
      percent(`seed ${seed}: the best that a finalist does against its worst rival`, Math.max(...found.map(worstOf)), {
        limit: 49.9,
      }),
    );
  }
  const path = join(tempFolder(), 'brick.yaml');
  writeFileSync(path, BRICK);
  const brick = (await arena(path)).designs.find(({ name }) => name === 'Brick');
  return [...measures, percent('the Brick', brick?.share ?? NaN, { limit: 65 })];
};
