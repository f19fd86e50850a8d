// Builds everything, or the parts named: `npm run build -- main renderer replay`.
import { chmodSync, cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildApp } from 'electron-vite';
import { build as buildPage } from 'vite';
import { OUT } from './set-up.js';

function buildHalf(half) {
  process.env.CONTACT_RED_ONLY = half;
  return buildApp({ logLevel: 'warn', ignoreConfigWarning: true });
}

/** A project that installs this package on Node 20 may skip SQLite's install script: see store/driver.ts. */
function keepCompiledSqlite() {
  const compiled = 'node_modules/better-sqlite3-node20/build/Release/better_sqlite3.node';
  const kept = join(OUT, 'native', `sqlite-${process.platform}-${process.arch}-${process.versions.modules}.node`);
  if (Number(process.versions.napi) < 10 && existsSync(compiled)) cpSync(compiled, kept);
}

const PARTS = {
  async main() {
    await buildHalf('main');
    writeFileSync(join(OUT, 'main', 'package.json'), '{ "type": "commonjs" }\n');
    chmodSync(join(OUT, 'main', 'cli.js'), 0o755);
    keepCompiledSqlite();
  },
  renderer: () => buildHalf('renderer'),
  replay: () => buildPage({ configFile: 'vite.replay.config.ts', logLevel: 'warn' }),
};

const named = process.argv.slice(2);
if (named.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const part of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[part]();
