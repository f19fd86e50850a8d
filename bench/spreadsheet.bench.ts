import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fixFrom, printedVector } from '../src/shared/base/space/direction';
import type { Game } from '../src/shared/model/game/game';
import { serve, tempFolder } from '../test/support/cli';
import { resolve, vesselIn } from '../test/support/games';
import { inTurns, type Measure } from './measure';
import { COLUMNS, CONTACT_ROWS, shipsOf, writeWorkbook } from './spreadsheet/workbook';
import { playedTo, resolveToPdf, watch } from './turns';

type Rows = (string | number)[][];
type Ask = <T>(request: string) => Promise<T>;

// It must be the Python that LibreOffice was built for.
const PYTHON = process.env.UNO_PYTHON ?? (existsSync('/usr/bin/python3') ? '/usr/bin/python3' : 'python3');

function openInOffice(workbook: string): { ask: Ask; close: () => Promise<unknown> } {
  const script = join(import.meta.dirname, 'spreadsheet', 'office.py');
  const python = spawn(PYTHON, [script, workbook], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(python, 'exit');
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request) {
      python.stdin.write(`${request}\n`);
      const answer = await answers.next();
      assert(!answer.done, 'LibreOffice did not answer. This needs libreoffice-calc and python3-uno.');
      return JSON.parse(answer.value);
    },
    close: () => (python.stdin.end(), exited),
  };
}

/** Every figure that the spreadsheet works out must be the product's. Gives how many were compared. */
async function compare(ask: Ask, after: Game): Promise<number> {
  let compared = 0;
  const same = (what: string, theirs: unknown, ours: number) => {
    assert(Math.abs(Number(theirs) - ours) < 1e-9, `${what}: the spreadsheet has ${theirs}, and the product ${ours}`);
    compared++;
  };
  const [vessels, chances, pages] = [await ask<Rows>('Vessels'), await ask<Rows>('Chance'), await ask<Rows>('Pages')];
  after.vessels.forEach(({ name, position, velocity, heading, charge, reportedEnergy }, row) => {
    const ours = [...position, ...velocity, heading.bearing, charge, reportedEnergy];
    ['x', 'y', 'z', 'vx', 'vy', 'vz', 'bearing', 'charge', 'reported'].forEach((figure, index) =>
      same(`${name}'s ${figure}`, vessels[row]?.[COLUMNS.indexOf(figure)], ours[index] ?? NaN),
    );
    after.teams.forEach((team, index) => {
      const chance = after.detection.find((roll) => roll.team === team.name && roll.target === name)?.chance ?? 0;
      same(`${team.name}'s chance of ${name}`, chances[row]?.[index], chance);
    });
  });
  shipsOf(after).forEach((ship, page) => {
    const rows = pages.slice(page * (CONTACT_ROWS + 3) + 3, (page + 1) * (CONTACT_ROWS + 3)).filter(([name]) => name);
    const detected = after.detection.filter(({ team, detected }) => team === ship.team && detected);
    assert.deepEqual(
      rows.map(([name]) => name),
      detected.map(({ target }) => target),
    );
    for (const [name, ...figures] of rows) {
      const { position, velocity } = vesselIn(after, `${name}`);
      const ours = [fixFrom(ship.position, position), printedVector(velocity)].flatMap(Object.values);
      ours.forEach((figure, index) => same(`${name} from ${ship.name}`, figures[index], figure));
    }
  });
  return compared;
}

export default async function (): Promise<Measure[]> {
  const played = playedTo(3, { rules: { assists: false } });
  const workbook = join(tempFolder(), 'event.xlsx');
  await writeWorkbook(played.game, workbook);
  const office = openInOffice(workbook);
  const server = await serve(played.path);
  try {
    await watch(server);
    const contenders = [() => office.ask<number>('turn'), () => resolveToPdf(server, played)];
    await inTurns(3, contenders);
    const compared = await compare(office.ask, resolve(played.game));
    const info = execFileSync('pdfinfo', [workbook.replace(/xlsx$/, 'pdf')], { encoding: 'utf8' });
    assert.equal(Number(/Pages:\s*(\d+)/.exec(info)?.[1]), shipsOf(played.game).length, 'one page for each ship');
    const [theirs = NaN, ours = NaN] = await inTurns(11, contenders);
    return [
      { name: 'LibreOffice, already running: recalculate, save and export to PDF', value: theirs, unit: 'ms' },
      { name: '  its figures that were found equal to ours', value: compared, unit: '' },
      { name: 'Ours, with assists off: Resolve to every PDF', value: ours, unit: 'ms' },
      { name: '  faster by', value: theirs / ours, unit: 'times', least: 4 },
    ];
  } finally {
    await Promise.all([server.stop(), office.close()]);
  }
}
