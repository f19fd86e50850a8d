import { expect, test } from 'vitest';
import { gameContext } from '../../../src/shared/control/orders/game-context';
import { readOrders } from '../../../src/shared/formats/orders/read-text';
import { readScenario } from '../../../src/shared/formats/scenario/read';
import { summaryOf } from '../../../src/shared/model/game/history';
import { CONTROL } from '../../../src/shared/model/team/audience';
import { must, play, sampleGame, sampleText, tryOrders } from '../../support/games';

test('a fuse at release is warned of, also when the release is typed after it', () => {
  const fused = play(sampleGame('first-contact'), 'Valiant T1: fuse 25');
  const { warnings } = must(tryOrders(fused, 'Valiant: release T1'));
  expect(warnings).toMatchObject([{ vessel: 'Valiant T1', cause: 'fuse-at-release' }]);
});

test('a ship on the clock face starts level', () => {
  const climbing = sampleText('clock-face.yaml').replace('course: 3, velocity: 5', 'vector: 4k 0 +45');
  expect(readScenario(climbing)).toMatchObject({ refusal: { cause: 'not-level' } });
});

test.each([
  ['Valiant: clear', 'Clear the card for Valiant'],
  ['Valiant: clear\nValiant: burn 1', 'Card for Valiant'],
  ['Valiant: coast\nMarauder: clear', 'Card for Valiant; Clear the card for Marauder'],
])('the history tells a card given from one taken back: %j', (text, summary) => {
  const game = sampleGame('first-contact');
  const { orders } = must(readOrders(text, gameContext(game, CONTROL)));
  expect(summaryOf([{ type: 'orders', orders }], game)).toBe(summary);
});
