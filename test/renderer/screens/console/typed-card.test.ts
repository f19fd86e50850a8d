import { describe, expect, test } from 'vitest';
import { sharedCell, typedOrders, type Typed } from '../../../../src/renderer/screens/console/entry/typed-card';
import { apply } from '../../../../src/shared/engine/apply';
import type { CardBox } from '../../../../src/shared/formats/orders/boxes';
import type { Game } from '../../../../src/shared/model/game/game';
import type { Order } from '../../../../src/shared/model/orders/card';
import { cardText, intentText } from '../../../../src/shared/model/orders/card-text';
import { ordersFrom } from '../../../../src/shared/team/station/cards';
import { viewFor } from '../../../../src/shared/view/view-for';
import { must, play, resolve, sampleGame, vesselIn } from '../../../support/games';

const duel = sampleGame('first-contact');
const kept = resolve(play(duel, 'Valiant: burn 1, scan 2, keep'));

const atConsole = (game: Game, typed: Typed) => typedOrders(game, [vesselIn(game, 'Valiant')], typed);

const atStation = (game: Game, typed: Partial<Record<CardBox, string>>) =>
  ordersFrom(
    viewFor(game, 'Blue'),
    Object.entries(typed).map(([box, text]) => ({ vessel: 'Valiant', box: box as CardBox, text })),
  );

function cardAfter(game: Game, orders: readonly Order[]): string {
  const after = must(apply(game, { type: 'orders', team: 'Blue', orders })).game;
  return cardText(vesselIn(after, 'Valiant').card ?? {}, 'Valiant');
}

describe.each([
  ['the console', atConsole],
  ['a station', atStation],
])('typing at %s', (_where, read) => {
  test.each<[Typed, string]>([
    [{ scan: '1' }, 'burn 1, scan 1, keep'],
    [{ burn: '' }, 'scan 2, keep'],
    [{ keep: '', bearing: '10' }, 'heading 10, burn 1, scan 2'],
  ])('%j changes kept orders only in those boxes', (typed, text) => {
    expect(cardAfter(kept, must<Order[]>(read(kept, typed)))).toBe(text);
  });

  test('a shot written in a box is refused at that box', () => {
    expect(read(duel, { bearing: 'fire Alpha', scan: '1' })).toMatchObject({
      refusal: { cause: 'declaration-on-card', place: expect.stringMatching(/bearing$/) },
    });
  });
});

test('the console shows kept orders in their boxes, and saves them as shown', () => {
  expect(sharedCell([vesselIn(kept, 'Valiant')], 'burn')).toBe('1');
  expect(cardAfter(kept, must(atConsole(kept, {})))).toBe('burn 1, scan 2, keep');
});

test("a shot in a station's Intent box is refused", () => {
  expect(atStation(duel, { intent: 'fire Alpha' })).toMatchObject({
    refusal: { cause: 'declaration-on-card', place: 'Valiant, intent' },
  });
});

test('without assists, a team can still hand in over an intent that Control entered', () => {
  const game = play({ ...duel, rules: { ...duel.rules, assists: false } }, 'Valiant: silent');
  const card = cardAfter(game, must(atStation(game, { scan: '1' })));
  expect(card.split(', ').toSorted()).toEqual(['scan 1', intentText({ type: 'silent' })].toSorted());
});
