import { expect, test } from 'vitest';
import { SHOUT_ORDER_NOTE, shoutOrder } from '../../../src/shared/control/room/shout-keys';
import { COMMS_NOTE } from '../../../src/shared/team/station/setup';
import { skirmishSession } from './table';

test("a team's shout key never moves, whoever comes, goes or plays it", () => {
  const { session, overrule } = skirmishSession();
  const order = () => shoutOrder(session.notes().get(SHOUT_ORDER_NOTE) as string[], session.game());
  const first = order();
  session.run([{ type: 'captain', team: 'Blue', bot: 'hunter' }]);
  expect(order()).toEqual(first);
  overrule({ type: 'add-team', team: { name: 'Pink', bot: 'raider' } });
  overrule({ type: 'add-team', team: { name: 'Grey' } });
  overrule({ type: 'remove-team', team: 'Blue' });
  expect(order()).toEqual([...first, 'Pink', 'Grey']);
  for (let step = 0; step < 4; step++) session.undo();
  overrule({ type: 'add-team', team: { name: 'Grey' } });
  expect(order()).toEqual([...first, 'Pink', 'Grey']);
});

test("Control's answers are listed once among the stations' messages, and follow undo", async () => {
  const { session, act } = skirmishSession();
  const log = () => session.notes().get(COMMS_NOTE);
  await act('Blue', { type: 'message', to: [], text: 'May we?' });
  const answers = ['Blue', 'Red'].map((team) => ({ type: 'message', team, text: 'No' }) as const);
  for (let press = 0; press < 2; press++) session.run(answers, { key: 'once' });
  expect(log()).toMatchObject([{ text: 'May we?' }, { from: 'Control', to: ['Blue', 'Red'], text: 'No' }]);
  session.undo();
  expect(log()).toMatchObject([{}, { undone: true }]);
  session.redo();
  expect(log()).toMatchObject([{}, { undone: false }]);
});
