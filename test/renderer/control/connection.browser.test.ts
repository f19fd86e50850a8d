import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openControl, openPage, pageErrors } from '../../support/browser';
import { cliOk, tempGame } from '../../support/cli';
import { expectAccessible, serveAgain, serveForTest, sharedBrowser, watched } from '../screens/console/rig';

const browser = sharedBrowser();

test('the console follows the command line, through a crash of its server', async () => {
  const game = await tempGame();
  const server = await serveForTest(game);
  const page = await watched(openControl(browser(), server));
  const shows = (turn: number) =>
    page
      .getByText(new RegExp(`turn ${turn}\\b`, 'i'))
      .first()
      .waitFor();
  await shows(1);
  expect(page.url()).not.toContain(server.secret);
  await cliOk(['resolve', game, '--turns', '6']);
  await shows(7);

  await server.stop('SIGKILL');
  await cliOk(['resolve', game, '--turns', '6']);
  await serveAgain(game, server);
  await shows(13);
});

test('a browser without the secret sees only a form for a code', async () => {
  const server = await serveForTest(await tempGame());
  const page = await watched(openPage(browser(), server.origin));
  const code = page.getByLabel('Control code');
  await code.fill('WRONG');
  await code.press('Enter');
  await page.getByText('That is not a Control code.').waitFor();
  expect(await page.content()).not.toContain('Valiant');
  await expectAccessible(page);
  await code.fill(server.secret);
  await code.press('Enter');
  await page.getByText('Valiant').first().waitFor();
});

test('the manual holds every page, with working links and pictures, and asks nothing of the internet', async () => {
  const server = await serveForTest();
  const page = await watched(openPage(browser(), `${server.origin}/manual`));
  const places = new Set<string>();
  const links = new Set<string>();
  for (const name of [
    '',
    ...['players', 'referees', 'scripts']
      .flatMap((reader) => readdirSync(`docs/${reader}`))
      .flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? []),
  ]) {
    await page.goto(`${server.origin}/manual/${name}`);
    await page.locator('article h1').waitFor();
    const ids = await page.locator('article [id]').evaluateAll((all) => all.map(({ id }) => `#${id}`));
    for (const id of ['', ...ids]) places.add(`${page.url()}${id}`);
    const inner = page.locator('article a:not([target])');
    for (const href of await inner.evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href))) {
      links.add(href);
    }
    await page
      .locator('article img')
      .evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((img) => img.decode())));
  }
  expect([...links].filter((link) => !places.has(link))).toEqual([]);

  await page.getByRole('searchbox').fill('usb stick');
  await page.getByRole('link', { name: 'Game files and backups: Backups' }).click();
  await page.getByRole('heading', { name: 'Where things are kept' }).waitFor();
  await expectAccessible(page);
  // The security policy would have reported any request to another host.
  expect(pageErrors(page)).toEqual([]);
});
