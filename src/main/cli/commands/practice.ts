import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { builtPath } from '../../system/resources';
import { save } from '../common/save';
import { print } from '../common/terminal';

async function practice({ out }: { out: string }): Promise<void> {
  print(`Wrote ${await save(out, [await readFile(builtPath('practice', 'index.html'))])}.`);
}

export default (program: Command) =>
  program
    .command('practice')
    .description('write flight school and battles against the computer, as one page that needs no server')
    .requiredOption('--out <file>', 'the HTML file to write')
    .action(practice);
