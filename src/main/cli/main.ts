#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { refusalText } from '../../shared/base/core/result';
import { refusalOf } from '../system/refusal-error';
import { write } from './common/terminal';

type Register = (program: Command) => unknown;

const files = import.meta.glob<Register>('./commands/*.ts', { import: 'default' });

const program = new Command('contact-red')
  .description("The referee's console for Contact: Red")
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .configureOutput({ writeOut: write })
  .exitOverride();

async function run(): Promise<void> {
  // Loading only the named command keeps `state` quick. Help and misspellings need them all.
  const named = files[`./commands/${process.argv[2]}.ts`];
  const commands = await Promise.all((named ? [named] : Object.values(files)).map((load) => load()));
  for (const register of commands) register(program);
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(process.env.CONTACT_RED_DEBUG ? error : refusalText(refusalOf(error)));
    process.exitCode = 1;
  }
});
