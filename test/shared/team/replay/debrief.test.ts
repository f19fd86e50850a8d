import { expect, test } from 'vitest';
import { storyOf } from '../../../../src/shared/control/replay/stories';
import { CONTROL } from '../../../../src/shared/model/team/audience';
import { beliefFrameAt } from '../../../../src/shared/team/replay/belief';
import { unnoticedPasses, visibilityOf } from '../../../../src/shared/team/replay/debrief';
import { spanOf, timelineOf } from '../../../../src/shared/team/replay/timeline';
import { BLIND, cruisers, Recorder } from '../../../support/battles';

test('the closest unnoticed pass is found between two sheets', () => {
  const teams = {
    Blue: { name: 'Valiant', at: [0, 0, 0] },
    Red: { name: 'Marauder', at: [-130, 12, 0], vector: [100, 0, 0] },
  };
  const story = storyOf(new Recorder(cruisers(teams, BLIND)).resolve(3).record, CONTROL);
  expect(unnoticedPasses(story)).toMatchObject([
    { range: 12, turn: 2, moment: expect.closeTo(0.3), pair: [{ name: 'Valiant' }, { name: 'Marauder' }] },
  ]);
});

test('a pass that one side saw is not listed', () => {
  const teams = {
    Blue: { name: 'Valiant', at: [0, 0, 0] },
    Red: { name: 'Marauder', at: [-20, 12, 0], vector: [40, 0, 0] },
  };
  const story = storyOf(new Recorder(cruisers(teams, BLIND)).run('Valiant: scan 3').resolve().record, CONTROL);
  expect(unnoticedPasses(story)).toEqual([]);
});

// Valiant sees Marauder with one scan, and then Marauder burns away from where it seemed to be going.
const { record } = new Recorder(
  cruisers(
    {
      Blue: { name: 'Valiant', at: [0, 0, 0] },
      Red: { name: 'Marauder', at: [0, 60, 0] },
      Green: { name: 'Lurker', at: [900, 0, 0] },
    },
    BLIND,
  ),
)
  .run('Valiant: scan 3')
  .resolve()
  .run('Marauder: burn 3')
  .resolve(2);

test('who saw whom, turn by turn', () => {
  const rows = (team?: string) =>
    visibilityOf(storyOf(record, team ?? CONTROL), 0).map(({ actor, turns }) => [actor.name, turns.join(' ')]);
  expect(rows()).toEqual([
    ['Marauder', 'unseen held unseen unseen'],
    ['Lurker', 'unseen unseen unseen unseen'],
  ]);
  expect(rows('Blue')).toEqual([['Alpha', 'absent held lost lost']]);
});

test('a belief over the truth has a ghost where the team thought it was, and marks what it never saw', () => {
  const show = timelineOf(storyOf(record, CONTROL));
  const notesIn = (turn: number) =>
    beliefFrameAt(show, storyOf(record, 'Blue'), spanOf(show, turn).start).markers.map(
      ({ label, look, note, position }) => [label, look, note, position[1]],
    );
  expect(notesIn(2)).toContainEqual(['Marauder', undefined, 'held as Alpha', 60]);
  expect(notesIn(4)).toEqual([
    ['Valiant', undefined, undefined, 0],
    ['Marauder', 'dim', 'unseen', 64.5],
    ['Lurker', 'dim', 'never seen', 0],
    ['Alpha', 'ghost', 'believed here, 5k out', 60],
  ]);
});
