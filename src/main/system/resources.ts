import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

// This code runs from out/main once it is built, and from src/main/system under a test.
const isBuilt = existsSync(join(here, 'cli.js'));
const root = join(here, isBuilt ? '../..' : '../../..');
const built = isBuilt ? join(here, '..') : join(root, process.env.CONTACT_RED_OUT ?? 'out');

export const resourcePath = (...parts: string[]): string => join(root, 'resources', ...parts);

export const builtPath = (...parts: string[]): string => join(built, ...parts);
