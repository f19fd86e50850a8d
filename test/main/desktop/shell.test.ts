import { basename, dirname, join } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { runShell } from '../../../src/main/desktop/shell';
import { present } from '../../../src/shared/base/core/result';
import { apiAt, tempFolder } from '../../support/cli';
import { fileOf, storedGame } from '../../support/game-files';
import { sampleGame } from '../../support/games';
import { app, dialog, Menu, session, shell, windows } from './electron';

vi.mock('electron', () => import('./electron'));

afterEach(async () => {
  app.quit();
  if (windows.length > 0) await expect.poll(() => app.exit).toHaveBeenCalledWith(0);
  app.removeAllListeners();
  windows.length = 0;
  vi.clearAllMocks();
});

async function started(...argv: string[]) {
  vi.stubEnv('CONTACT_RED_HOME', tempFolder());
  await runShell(['program', ...argv]);
  const window = present(windows[0], 'window');
  const { origin, hash } = new URL(window.loadURL.mock.calls[0]?.[0] ?? '');
  const api = apiAt(origin, hash.replace('#control=', ''));
  const openGame = async () => (await (await api('game')).json()).name as string | undefined;
  return { window, origin, openGame };
}

function choose(label: string): void {
  const all = (items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] =>
    items.flatMap((item) => [item, ...all(Array.isArray(item.submenu) ? item.submenu : [])]);
  const item = all(Menu.setApplicationMenu.mock.lastCall?.[0] ?? []).find((other) => other.label === label);
  (present(item?.click, label) as () => void)();
}

test('a double-clicked game opens in a sandboxed window, and a second one in the same window', async () => {
  const { window, openGame } = await started(fileOf().path);
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(app.enableSandbox).toHaveBeenCalled();
  expect(await openGame()).toBe('First contact');

  const { path } = fileOf(sampleGame('clock-face'));
  app.emit('second-instance', {}, ['program', '--flag', basename(path)], dirname(path));
  expect(await openGame()).toBe('Clock face');
  expect(windows).toHaveLength(1);
});

test('a game that macOS names before the app is ready is opened once it is', async () => {
  const starting = started();
  app.emit('open-file', { preventDefault: vi.fn() }, fileOf().path);
  expect(await (await starting).openGame()).toBe('First contact');
});

test('a second instance starts nothing', async () => {
  app.requestSingleInstanceLock.mockReturnValueOnce(false);
  await runShell(['program']);
  expect(app.quit).toHaveBeenCalled();
  expect(windows).toEqual([]);
});

test('the menu opens, copies, closes and reopens games, and explains a bad one', async () => {
  const { openGame } = await started();
  dialog.showOpenDialog.mockResolvedValueOnce({ filePaths: [fileOf().path] });
  choose('Open…');
  await expect.poll(openGame).toBe('First contact');

  const filePath = join(tempFolder(), 'copy.crgame');
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath });
  choose('Save a Copy…');
  await expect.poll(() => storedGame(filePath).name).toBe('First contact');

  choose('New Game…');
  expect(await openGame()).toBeUndefined();
  choose('First contact, turn 1');
  app.emit('second-instance', {}, ['missing.crgame'], tempFolder());
  expect(dialog.showMessageBox.mock.lastCall?.[0].detail).toContain('no such game file');
  expect(await openGame()).toBe('First contact');
});

test('the projector fills the other display, and a crashed page is loaded again', async () => {
  const { window, origin } = await started();
  choose('Projector');
  choose('Projector');
  expect(windows.slice(1).map(({ options }) => options)).toMatchObject([{ x: 1440, fullscreen: true }]);
  expect(windows[1]?.loadURL.mock.lastCall?.[0]).toContain(`${origin}/projector#`);
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  expect(window.reload).toHaveBeenCalled();
});

test('windows stay on our pages, only https goes to the browser, and permissions are refused', async () => {
  const { window, origin } = await started();
  const open = window.webContents.setWindowOpenHandler.mock.lastCall?.[0];
  const allowed = (url: string) => {
    const preventDefault = vi.fn();
    window.webContents.emit('will-navigate', { url, preventDefault });
    return [preventDefault.mock.calls.length === 0, open({ url }).action === 'allow'];
  };
  for (const url of [`${origin}/manual`, `blob:${origin}/1`]) expect(allowed(url)).toEqual([true, true]);
  for (const url of ['https://example.org/', `${origin}@example.org/`, 'file:///a', 'javascript:1', 'nonsense']) {
    expect(allowed(url), url).toEqual([false, false]);
  }
  expect(new Set(shell.openExternal.mock.calls.flat())).toEqual(new Set(['https://example.org/']));

  const check = session.defaultSession.setPermissionCheckHandler.mock.lastCall?.[0];
  const answers = [
    check(null, 'fullscreen', origin),
    check(null, 'media', origin),
    check(null, 'fullscreen', 'https://example.org'),
  ];
  expect(answers).toEqual([true, false, false]);
});

test('the smoke test plays a turn, prints it and quits', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  await started('--smoke-test');
  expect(log).toHaveBeenCalledWith('The smoke test passed.');
  expect(app.quit).toHaveBeenCalled();
});

test('a page cannot keep its window from closing', async () => {
  const { window } = await started();
  const event = { preventDefault: vi.fn() };
  window.webContents.emit('will-prevent-unload', event);
  expect(event.preventDefault).toHaveBeenCalled();
});
