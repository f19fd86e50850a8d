import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from './errors';
import { attempt, RefusalError } from './refusal-error';
import { renameNow } from './rename';
import { homeFolder } from './settings';

const MOST_BYTES = 1_000_000;

export const logPath = (): string => join(homeFolder(), 'logs', 'control.log');

/** The log is sent with bug reports, so `line` must hold no code, link or name from a game. It never fails. */
export function log(line: string): void {
  const path = logPath();
  attempt(() => {
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) renameNow(path, `${path}.old`);
    appendFileSync(path, `${new Date().toISOString()} ${line}\n`);
  });
}

/** An error's message could quote anything, so only its kind and its place in the code are kept. */
export function logFault(doing: string, error: unknown): void {
  if (!(error instanceof Error)) return log(`${doing} failed`);
  const kind = error instanceof RefusalError ? error.refusal.cause : `${error.name} (${codeOf(error)})`;
  const frames = error.stack?.replace(error.message, '') ?? '';
  log([`${doing} failed: ${kind}`, ...frames.split('\n').filter((frame) => /^ {4}at /.test(frame))].join('\n'));
}
