import { expect, test } from 'vitest';
import { storyOf } from '../../../../src/shared/control/replay/stories';
import { CONTROL } from '../../../../src/shared/model/team/audience';
import { acmiOf } from '../../../../src/shared/team/replay/acmi';
import { beliefFrameAt } from '../../../../src/shared/team/replay/belief';
import { unnoticedPasses, visibilityOf } from '../../../../src/shared/team/replay/debrief';
import { frameAt } from '../../../../src/shared/team/replay/frame';
import { spanOf, timelineOf } from '../../../../src/shared/team/replay/timeline';
import { BLIND, cruisers, Recorder } from '../../../support/battles';

// Blue holds Marauder as Alpha in turn 2, has lost it in turn 3, and is then handed it.
const { record } = new Recorder(
  cruisers({ Blue: { name: 'Valiant', at: [0, 0, 0] }, Red: { name: 'Marauder', at: [0, 60, 0] } }, BLIND),
)
  .run('Valiant: scan 3\nMarauder: release T1')
  .resolve(2)
  .run({ type: 'overrule', change: { type: 'hand-over', vessel: 'Marauder', team: 'Blue' }, reason: 'boarded' })
  .resolve()
  .run('Marauder: release T2')
  .resolve();
const story = storyOf(record, CONTROL);
const show = timelineOf(story);
const [blue, red] = story.teams.map(({ colour }) => colour);
const TURNS = [1, 2, 3, 4, 5];

test('a vessel, its trail and its captions wear the colour of its team in that turn', () => {
  const coloursIn = (turn: number) => {
    const { markers, strokes = [] } = frameAt(show, spanOf(show, turn).start);
    return [markers[1]?.colour, strokes.filter(({ style }) => style === 'trail')[1]?.colour];
  };
  expect(TURNS.map(coloursIn)).toEqual([red, red, red, blue, blue].map((colour) => [colour, colour]));
  expect(story.beats.filter(({ type }) => type === 'release').map(({ colour }) => colour)).toEqual([red, blue]);
});

test('until then it is foreign to its new team, and goes by that team’s name for it', () => {
  const notesIn = (turn: number) =>
    beliefFrameAt(show, storyOf(record, 'Blue'), spanOf(show, turn).start)
      .markers.filter(({ label }) => label === 'Marauder' || label === 'Alpha')
      .map(({ note }) => note);
  expect([2, 3, 4].map(notesIn)).toEqual([['held as Alpha'], ['unseen', 'believed here, 0k out'], [undefined]]);
});

test('the debrief counts it an enemy only while it was one', () => {
  const sights = (team: number) => visibilityOf(story, team).find(({ actor }) => actor.name === 'Marauder')?.turns;
  expect(sights(0)).toEqual(['unseen', 'held', 'unseen', 'absent', 'absent']);
  expect(sights(1)).toEqual(['absent', 'absent', 'absent', 'unseen', 'unseen']);
  expect(unnoticedPasses(story)).toContainEqual(
    expect.objectContaining({ range: 60, pair: story.actors.filter(({ kind }) => kind === 'ship') }),
  );
});

test('Tacview is told of the change', () => {
  expect(acmiOf(story).match(/(?<=Name=Marauder,Type=Air\+FixedWing,).*/g)).toEqual([
    'Color=Red,Group=Red,Coalition=Red',
    'Color=Blue,Group=Blue,Coalition=Blue',
  ]);
});
