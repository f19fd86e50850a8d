import { execFile, execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { tempFolder } from '../support/cli';

export const ROOT = resolve(import.meta.dirname, '..', '..');

/** Where scripts/platforms.js put a program from conda-forge. */
export const fetched = (...parts: string[]): string => join(ROOT, '.platforms', ...parts);

/** Gives what the program printed, and fails if it does. */
export async function run(program: string, args: readonly string[], cwd?: string, env = process.env): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;
}

/** What a fresh clone would hold once the work in hand was committed. */
export function freshCopy(): string {
  const folder = join(tempFolder(), 'contact red');
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of String(listed).split('\0').filter(Boolean)) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}
