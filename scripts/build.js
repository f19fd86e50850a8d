// Builds everything, or the parts named: `npm run build -- main renderer replay`.
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildApp } from 'electron-vite';
import { build as buildPage } from 'vite';

const PARTS = ['main', 'renderer', 'replay'];
const REPLAY_CONFIG = 'vite.replay.config.ts';

const named = process.argv.slice(2);
if (named.some((part) => !PARTS.includes(part))) {
  console.error(`The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

for (const part of named.length > 0 ? named : PARTS) {
  if (part === 'replay') {
    if (existsSync(REPLAY_CONFIG)) await buildPage({ configFile: REPLAY_CONFIG, logLevel: 'warn' });
    continue;
  }
  process.env.CONTACT_RED_ONLY = part;
  await buildApp({ logLevel: 'warn', ignoreConfigWarning: true });
  if (part === 'main') chmodSync(join(process.env.CONTACT_RED_OUT ?? 'out', 'main', 'cli.js'), 0o755);
}
