import type { Command } from 'commander';

/** Adds a command whose first argument is a game. */
export const gameCommand = (program: Command, name: string, description: string): Command =>
  program.command(name).description(description).argument('<game>', 'the game file');
