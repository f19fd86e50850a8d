import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { cli, serve, tempFolder, tempGame } from '../support/cli';
import { textIn } from '../support/read-pdf';
import { run } from './support';

const folder = tempFolder();
const env = { CUPS_SERVER: join(folder, 'socket'), LC_ALL: 'C' };
const admin = (program: string, ...args: string[]) => run(program, args, folder, { ...process.env, ...env });

// A scheduler of the test's own, which listens only on a socket in its folder.
beforeAll(async () => {
  chmodSync(folder, 0o755);
  const places = { RequestRoot: 'spool', StateDir: 'state', CacheDir: 'cache', TempDir: 'temp' };
  for (const name of Object.values(places)) mkdirSync(join(folder, name));
  const files = {
    ...places,
    ServerRoot: '.',
    ErrorLog: 'errors',
    AccessLog: 'access',
    PageLog: 'pages',
    Printcap: 'printcap',
  };
  const [filesPath, settingsPath] = [join(folder, 'cups-files.conf'), join(folder, 'cupsd.conf')];
  writeFileSync(
    filesPath,
    Object.entries(files)
      .map(([key, name]) => `${key} ${join(folder, name)}\n`)
      .join(''),
  );
  const open = '<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>';
  writeFileSync(settingsPath, `Listen ${env.CUPS_SERVER}\nBrowsing No\nDefaultAuthType None\n${open}\n`);
  const scheduler = spawn('/usr/sbin/cupsd', ['-f', '-c', settingsPath, '-s', filesPath], { stdio: 'inherit' });
  while (!(await admin('lpstat', '-r').catch(() => '')).includes('is running')) {
    if (scheduler.exitCode !== null) throw new Error('cupsd did not start');
  }
  return () => void scheduler.kill();
});

/** A queue whose printer is a socket of ours, as a network printer's port 9100 is. */
async function queue(name: string) {
  const printed: Buffer[] = [];
  const printer = createServer((job) => void buffer(job).then((bytes) => printed.push(bytes))).listen(0, '127.0.0.1');
  await once(printer, 'listening');
  onTestFinished(() => void printer.close());
  const device = `socket://127.0.0.1:${(printer.address() as AddressInfo).port}/?snmp=false`;
  await admin('/usr/sbin/lpadmin', '-p', name, '-E', '-v', device);
  const game = await tempGame();
  return { printed, printer, game, print: () => cli(['print', game, '--printer', name], { env }) };
}

test("a working queue is listed, and each team's sheet comes out as a job of its own", async () => {
  const { printed, game, print } = await queue('Working');
  expect(await print()).toEqual({ status: 0, stdout: 'Blue: 1 page queued.\nRed: 1 page queued.\n', stderr: '' });
  await expect
    .poll(() => printed.map((pdf) => /Valiant|Marauder/.exec(textIn(pdf))?.[0]))
    .toEqual(['Valiant', 'Marauder']);
  const served = await serve(game, { env });
  onTestFinished(() => served.stop());
  expect((await (await served.api('print/printer')).json()).printers.value).toContain('Working');
});

test('a paused queue is reported, and its jobs come out once it is resumed', async () => {
  const { printed, print } = await queue('Paused');
  await admin('/usr/sbin/cupsdisable', 'Paused');
  expect(await print()).toMatchObject({ status: 0, stderr: expect.stringContaining('Paused is paused.') });
  expect(printed).toEqual([]);
  await admin('/usr/sbin/cupsenable', 'Paused');
  await expect.poll(() => printed).toHaveLength(2);
});

test('a printer that is switched off is reported', async () => {
  const { printer, print } = await queue('Off');
  printer.close();
  printer.close();
  expect(await print()).toMatchObject({ status: 0, stderr: expect.stringContaining('Off cannot be reached.') });
});

test('a removed queue refuses the print, and the sheets stay due', async () => {
  const { game, print } = await queue('Removed');
  await admin('/usr/sbin/lpadmin', '-x', 'Removed');
  expect(await print()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Not printed for Blue and Red.*not exist/),
  });
  await queue('Spare');
  expect((await cli(['print', game, '--due', '--printer', 'Spare'], { env })).stdout).toContain('Red: 1 page');
});
