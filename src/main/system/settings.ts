import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { codeOf } from './errors';
import { renameNow } from './rename';

export const homeFolder = (): string =>
  process.env.CONTACT_RED_HOME || envPaths('contact-red-control', { suffix: '' }).data;

// Each setting has its own file, so that two programs changing different settings never undo one another.
const fileOf = (key: string): string => join(homeFolder(), 'settings', `${key}.json`);

/** A setting that cannot be read counts as never set. */
export function setting<T>(key: string): T | undefined {
  try {
    return (JSON.parse(readFileSync(fileOf(key), 'utf8')) as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveSetting<T>(key: string, value: T): Result<T> {
  const partial = `${fileOf(key)}.${process.pid}`;
  try {
    mkdirSync(join(homeFolder(), 'settings'), { recursive: true, mode: 0o700 });
    writeFileSync(partial, JSON.stringify(value ?? null), { mode: 0o600 });
    renameNow(partial, fileOf(key));
    return ok(value);
  } catch (error) {
    return refuse('settings', `The setting could not be saved (${codeOf(error)}).`, fileOf(key));
  }
}
