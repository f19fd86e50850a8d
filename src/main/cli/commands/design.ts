import type { Command } from 'commander';
import { designFigures } from '../../../shared/model/vessels/design';
import { designProblems } from '../../../shared/movement/vessels/design-problems';
import { alignedTable } from '../../../shared/team/sheet/columns';
import { loadDesigns } from '../../files/designs';
import { inputName } from '../../files/disk/input';
import { orRefuse } from '../../system/refusal-error';
import { print, printJson } from '../common/terminal';

function design(path: string, { json, against }: { json?: boolean; against?: string }): void {
  const catalogue = against === undefined ? undefined : orRefuse(loadDesigns(against));
  const yard = orRefuse(loadDesigns(path, undefined, catalogue));
  const designs = yard.designs.map((one) => ({ ...designFigures(one, yard), problems: designProblems(one, yard) }));
  const rows = designs.map(({ name, kind, mass, cost, thrusterValue, acceleration }) =>
    [name, kind, mass, cost, thrusterValue, acceleration.join(' ')].map(String),
  );
  const titles = ['Design', 'Kind', 'Mass', 'Cost', 'T', 'Acceleration, from 1 energy'];
  if (json) printJson({ designs });
  else print(alignedTable([titles, ...rows], [2, 3, 4]));
  for (const { name, problems } of designs) {
    for (const problem of problems) console.error(`${inputName(path)}, ${name}: ${problem}`);
    if (problems.length > 0) process.exitCode = 1;
  }
}

export default (program: Command) =>
  program
    .command('design')
    .description('check and price designs')
    .argument('<file>', 'a scenario, a design file or a design workbook')
    .option('--against <scenario>', "price by this scenario's catalogue and budget, not the file's own")
    .option('--json', 'as JSON')
    .action(design);
