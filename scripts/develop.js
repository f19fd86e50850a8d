// `npm test` and `npm run bench`: sets everything up, then runs the package's program that is named.
import { spawnSync } from 'node:child_process';
import { setUp } from './set-up.js';
import { installTools } from './tools.js';

setUp();
installTools();
const [program, ...args] = process.argv.slice(2);
const { status } = spawnSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' });
process.exit(status ?? 1);
