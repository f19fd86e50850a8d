import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliOk, tempFolder } from '../../support/cli';

interface Row {
  name: string;
  share: number;
  against: Record<string, number>;
  parts: string[];
  carries: string[];
}

function fileOf(text: string): string {
  const path = join(tempFolder(), 'ships.yaml');
  writeFileSync(path, text);
  return path;
}

test('as JSON, each share is the other side of the one against it, and the search gives builds', async () => {
  const printed = await cliOk(['arena', '--games', '2', '--search', '4', '--json']);
  const { designs, found } = JSON.parse(printed) as Record<'designs' | 'found', Row[]>;
  expect(designs).toHaveLength(7);
  for (const one of designs) {
    for (const other of designs.filter((each) => each !== one)) {
      expect(one.against[other.name]).toBe(1 - (other.against[one.name] ?? NaN));
    }
  }
  expect(found).toHaveLength(3);
  expect(found[0]?.parts.join()).toContain('command module');
  expect(Object.keys(found[0]?.against ?? {})).toEqual(designs.map(({ name }) => name));
});

test("a file's ship is told what beats it, and what the search prints is a legal design file", async () => {
  const path = fileOf('edition: 2\ndesigns: { Tub: { parts: [command module, engine, reactor] } }');
  const printed = await cliOk(['arena', path, '--games', '2', '--search', '3']);
  expect(printed).toMatch(/What beats Tub\n {2}\w+: Lost \d of 2 games/);
  expect(await cliOk(['design', fileOf(printed.slice(printed.indexOf('edition: 2')))])).toContain('Challenger');
});

test('an illegal ship is refused, and a wrong count is wrong usage', async () => {
  const refused = await cli(['arena', fileOf('designs: { Raft: { parts: [command module] } }')]);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toContain('ships.yaml: Raft is not a legal design');
  expect((await cli(['arena', '--search', '20001'])).status).toBe(2);
});
