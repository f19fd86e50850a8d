import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { writeOut } from '../../files/disk/output';
import { orRefuse } from '../../system/refusal-error';
import { builtPath } from '../../system/resources';
import { print } from '../common/terminal';

async function practice({ out }: { out: string }): Promise<void> {
  print(`Wrote ${orRefuse(writeOut(out, await readFile(builtPath('practice', 'index.html'))))}.`);
}

export default (program: Command) =>
  program
    .command('practice')
    .description('write flight school and battles against the computer, as one page that needs no server')
    .requiredOption('--out <file>', 'the HTML file to write')
    .action(practice);
