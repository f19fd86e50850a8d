import { expect, onTestFinished, test } from 'vitest';
import { chatStandIn } from '../../../support/chat';
import { serve, tempGame } from '../../../support/cli';
import { gameFrom } from '../../../support/games';
import { openHall, SKIRMISH, type TestHall } from '../../../support/stations';

async function playTurn(hall: TestHall): Promise<void> {
  const phones = await Promise.all(['Blue', 'Green', 'Red'].map(hall.join));
  const { turn } = hall.session.game();
  for (const phone of phones) await phone.act({ type: 'hand-in' });
  await phones[0]?.until(({ view }) => view.turn > turn);
}

test('the chat hears of each turn, a near deadline and the end, once each, even across a restart', async () => {
  const chat = await chatStandIn();
  const options = { auto: { seconds: 300 }, notify: chat.url };
  const first = await openHall(gameFrom({ ...SKIRMISH, objectives: [{ side: 'Home', holdUntil: 3 }] }), options);
  await expect.poll(() => first.session.lastPosted()).toEqual({ event: 'turn-opened', turn: 1 });
  const sentence = 'Turn 1 of Skirmish is open, and closes in about 5 minutes.';
  expect(chat.requests[0]?.type).toBe('application/json');
  expect(JSON.parse(chat.requests[0]?.body ?? '')).toEqual({
    event: 'turn-opened',
    turn: 1,
    content: sentence,
    text: sentence,
    allowed_mentions: { parse: [] },
  });
  await first.close();

  const hall = await openHall(first.path, options);
  await hall.changeRoom({ type: 'handed-in', team: 'Green', on: true });
  await hall.changeRoom({ type: 'add-time', seconds: -245 });
  await expect.poll(() => chat.requests[1]?.body).toContain('and waits for Blue and Red.');
  await hall.changeRoom({ type: 'add-time', seconds: 245 });
  await playTurn(hall);
  await playTurn(hall);
  await expect.poll(chat.events).toEqual(['turn-opened 1', 'deadline-near 1', 'turn-opened 2', 'game-over 3']);
  expect(chat.requests[3]?.body).toContain('with victory for Home.');
});

test('a 429 is waited out, and later posts keep their order', async () => {
  const chat = await chatStandIn([[429, { 'Retry-After': '2' }]]);
  await playTurn(await openHall(gameFrom(SKIRMISH), { auto: {}, notify: chat.url }));
  await expect.poll(chat.events).toEqual(['turn-opened 1', 'turn-opened 1', 'turn-opened 2']);
  const [refused, again] = chat.requests.map(({ at }) => at);
  expect((again ?? 0) - (refused ?? 0)).toBeGreaterThan(1990);
});

test('a chat that never answers holds up no turn', async () => {
  const chat = await chatStandIn(['silence']);
  const hall = await openHall(gameFrom(SKIRMISH), { auto: {}, notify: chat.url });
  await expect.poll(chat.events).toContain('turn-opened 1');
  await playTurn(hall);
  expect([hall.session.game().turn, hall.session.lastPosted()?.turn === 1]).toEqual([2, false]);
});

test('a webhook that has gone is not asked again, and Control is warned without its address', async () => {
  const chat = await chatStandIn([[404]]);
  const hall = await openHall(gameFrom(SKIRMISH), { auto: {}, notify: chat.url });
  const warnings = () => hall.host.state.warnings;
  await expect.poll(warnings).toEqual(['The chat was not told: its webhook answered 404. The game goes on.']);
  await playTurn(hall);
  await expect.poll(warnings).toEqual([]);
  expect(chat.events()).toEqual(['turn-opened 1', 'turn-opened 2']);
});

test('a turn that is taken back is announced again when it opens again', async () => {
  const chat = await chatStandIn();
  const hall = await openHall(gameFrom(SKIRMISH), { auto: {}, notify: chat.url });
  await playTurn(hall);
  await hall.control('auto/take-back', { turn: 2 });
  await hall.control('auto', { to: 'resume' });
  await expect.poll(chat.events).toEqual(['turn-opened 1', 'turn-opened 2', 'turn-opened 1', 'turn-opened 2']);
});

test('the built command posts too', async () => {
  const chat = await chatStandIn();
  const served = await serve(await tempGame(), { more: ['--auto', '--notify', chat.url] });
  onTestFinished(() => served.stop());
  await expect.poll(chat.events).toEqual(['turn-opened 1']);
});
