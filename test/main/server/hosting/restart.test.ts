import { expect, onTestFinished, test } from 'vitest';
import { cliOk, serve, tempFolder, tempGame } from '../../../support/cli';

test('a game that runs itself on the network has its slips at once, and gets the network back after a restart', async () => {
  const game = await tempGame();
  const first = await serve(game, { lan: true, more: ['--auto'] });
  await first.stop();
  const served = await serve(game, { home: first.home });
  onTestFinished(() => served.stop());
  const overview = () =>
    served.api('stations').then(
      (answer) => answer.json(),
      () => undefined,
    );
  await expect
    .poll(overview)
    .toMatchObject({ lan: true, teams: [{ code: expect.any(String) }, { code: expect.any(String) }] });
});

test('links name the port of their own game, when one machine serves two', async () => {
  const [home, games] = [tempFolder(), [await tempGame(), await tempGame()]];
  const origins: string[] = [];
  for (const game of games) {
    const served = await serve(game, { home });
    onTestFinished(() => served.stop());
    origins.push(served.origin);
  }
  for (const [index, game] of games.entries()) {
    expect(await cliOk(['links', game], { env: { CONTACT_RED_HOME: home } })).toContain(
      `Blue: ${origins[index]}/station#`,
    );
  }
});
