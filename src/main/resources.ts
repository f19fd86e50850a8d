import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

// This code runs from out/main, or under a test from src/main. Either is two folders below the package.
const root = join(here, '..', '..');
const built = existsSync(join(here, 'cli.js')) ? join(here, '..') : join(root, process.env.CONTACT_RED_OUT ?? 'out');

/** A file that ships in `resources/`. */
export const resourcePath = (...parts: string[]): string => join(root, 'resources', ...parts);

/** A file that the build makes, such as `renderer/index.html`. */
export const builtPath = (...parts: string[]): string => join(built, ...parts);
