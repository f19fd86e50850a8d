import { spawnSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { CLI, cliOk, testEnv } from '../../support/cli';
import { fileOf } from '../../support/game-files';
import { eventGame } from '../../support/games';

/** It prints far more than a pipe holds. */
let state: string[];
beforeAll(() => void (state = ['state', fileOf(eventGame()).path, '--json']));

/** The command is `"$@"` in the script. */
function inShell(script: string, args: readonly string[], ...nodeFlags: string[]) {
  const command = [process.execPath, ...nodeFlags, CLI, ...args];
  const options = { env: testEnv(), encoding: 'utf8' } as const;
  return spawnSync('bash', ['-o', 'pipefail', '-c', script, 'bash', ...command], options);
}

test('a slow reader gets every byte, even through a pipe that does not block', async () => {
  const nonBlocking = ['--import', 'data:text/javascript,process.stdout._handle.setBlocking(false)'];
  const { status, stdout } = inShell('"$@" | { read -r first; echo "$first"; sleep 0.2; cat; }', state, ...nonBlocking);
  expect({ status, stdout }).toEqual({ status: 0, stdout: await cliOk(state) });
});

test('a reader that has seen enough is no error', () => {
  expect(inShell('"$@" | head -1', state)).toMatchObject({ status: 0, stdout: '{\n', stderr: '' });
  expect(inShell('"$@" | true', ['--help'])).toMatchObject({ status: 0, stderr: '' });
});

test('output that cannot be written is refused in one line', () => {
  const stderr = expect.stringMatching(/^The output could not be written: .*\n$/);
  expect(inShell('"$@" 1< /dev/null', state)).toMatchObject({ status: 1, stderr });
});
