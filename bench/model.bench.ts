import { join } from 'node:path';
import { runnerImport } from 'vite';
import { sum } from '../src/shared/base/core/lists';
import type { Measure } from './measure';
import type * as Model from '../test/main/session/model/evening';

const EVENINGS = 20;
const STEPS = 500;

export default async function model(): Promise<Measure[]> {
  // The server finds its routes with Vite's `import.meta.glob`, so Vite has to load it.
  const { playEvening } = (
    await runnerImport<typeof Model>(join(import.meta.dirname, '../test/main/session/model/evening.ts'))
  ).module;
  const evenings = [];
  for (let evening = 1; evening <= EVENINGS; evening++) evenings.push(await playEvening(`bench ${evening}`, STEPS));
  const faults = evenings.flatMap((evening, index) => evening.faults.map((fault) => `Evening ${index + 1}: ${fault}`));
  for (const fault of faults) console.error(fault);
  return [
    {
      name: `Model: pieces of typing in ${EVENINGS * STEPS} steps`,
      value: sum(evenings, ({ typed }) => typed),
      unit: 'pieces',
      least: 2000,
    },
    { name: 'Model: pieces lost, or done twice', value: faults.length, unit: 'pieces', limit: 0 },
  ];
}
