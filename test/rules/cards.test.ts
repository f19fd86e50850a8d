import { expect, test } from 'vitest';
import { readScenario } from '../../src/shared/scenario/read';
import { must, play, sampleGame, sampleText, tryOrders } from '../support/games';

test('a fuse at release is warned of, also when the release is typed after it', () => {
  const fused = play(sampleGame('first-contact'), 'Valiant T1: fuse 25');
  const { warnings } = must(tryOrders(fused, 'Valiant: release T1'));
  expect(warnings).toMatchObject([{ vessel: 'Valiant T1', cause: 'fuse-at-release' }]);
});

test('a ship on the clock face starts level', () => {
  const climbing = sampleText('clock-face.yaml').replace('course: 3, velocity: 5', 'vector: 4k 0 +45');
  expect(readScenario(climbing)).toMatchObject({ refusal: { cause: 'not-level' } });
});
