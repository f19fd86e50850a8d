import { InvalidArgumentError } from 'commander';
import type { Outcome } from '../../shared/game/history';
import { orRefuse } from '../refusal-error';
import type { GameFile } from '../store/game-file';

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

export const warn = (text: string): void => void process.stderr.write(`Warning: ${text}\n`);

/** Opens a game for the length of `work`. If that opens a new turn, the game is then backed up. */
export async function withGame<T>(path: string, work: (file: GameFile) => T | Promise<T>): Promise<T> {
  // This brings the rules with it, which `state` can do without.
  const { GameFile } = await import('../store/game-file');
  const file = orRefuse(GameFile.open(path));
  try {
    const { turn } = file.game();
    let wrote = false;
    file.onCommit(() => (wrote = true));
    const result = await work(file);
    if (wrote && file.game().turn > turn) await backUpOrWarn(file);
    return result;
  } finally {
    file.close();
  }
}

export async function backUpOrWarn(file: GameFile): Promise<void> {
  const { backUp } = await import('../store/backups');
  for (const warning of await backUp(file)) warn(warning);
}

/** Warnings go to stderr. What the teams learnt, and any objective that was met, go to stdout. */
export function printOutcome({ warnings, told, events }: Outcome): void {
  for (const { place, vessel, message } of warnings) {
    warn([place, message.includes(vessel) ? undefined : vessel, message].filter(Boolean).join(': '));
  }
  for (const { team, news } of told) print(`Tell ${team}: ${news.text}`);
  for (const event of events) if (event.type === 'objective') print(`Objective met by ${event.side}: ${event.text}`);
}

/** Reads an option such as `--turns 3`. Anything else is wrong usage. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
