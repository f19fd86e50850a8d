// Runs every bench/*.bench.ts, or those named: `npm run bench -- store`. It fails if a measure misses its limit.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { setup } from '../test/support/scratch';
import type { Measure } from './measure';

const all = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const areas = process.argv.length > 2 ? process.argv.slice(2) : all;

const holds = ({ value, limit = Infinity, least = -Infinity }: Measure): boolean => value <= limit && value >= least;

function line(measure: Measure): string {
  const { name, value, unit, limit, least } = measure;
  const target =
    limit !== undefined && least !== undefined
      ? `${least} to ${limit}`
      : limit !== undefined
        ? `at most ${limit}`
        : least !== undefined
          ? `at least ${least}`
          : '';
  const figure = `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))}`;
  const verdict = target && (holds(measure) ? 'ok' : 'MISSED');
  return `  ${name.padEnd(72)}${figure.padStart(8)} ${unit.padEnd(7)}${target.padEnd(15)}${verdict}`.trimEnd();
}

const tidy = setup();
let missed = 0;
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const area of areas) {
  console.log(`\n${area}`);
  try {
    const bench = (await import(`./${area}.bench.ts`)) as { default: () => Promise<Measure[]> };
    const measures = await bench.default();
    for (const measure of measures) console.log(line(measure));
    missed += measures.filter((measure) => !holds(measure)).length;
  } catch (error) {
    console.error(error);
    missed++;
  }
}
tidy();
console.log(`\n${missed === 0 ? 'Every limit holds.' : `${missed} missed or failed.`}`);
process.exitCode = missed === 0 ? 0 : 1;
