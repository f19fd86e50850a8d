import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLI, testEnv, type Served } from '../test/support/cli';

const PROBE = "process.on('exit', () => require('fs').writeFileSync('peak', `${process.resourceUsage().maxRSS}`));";

/** A whole command, run in `cwd`. It writes its own peak memory there as it exits. */
export async function commandCost(words: readonly string[], cwd: string) {
  writeFileSync(join(cwd, 'probe.cjs'), PROBE);
  writeFileSync(join(cwd, 'peak'), 'NaN');
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', './probe.cjs', CLI, ...words], {
    cwd,
    env: testEnv(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [said] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  const ms = performance.now() - started;
  return { status: child.exitCode, said, ms, mb: Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024 };
}

/** Of a server that is still running, in MB. */
export function peakMemory({ process: { pid } }: Served): number {
  // Only Linux keeps the peak. Elsewhere, this is the size at the end.
  const kB =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`], { encoding: 'utf8' });
  return (Number(kB) * 1024) / 1e6;
}
