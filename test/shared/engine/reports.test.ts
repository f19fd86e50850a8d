import { expect, test } from 'vitest';
import { planAmendment } from '../../../src/shared/control/amend/amendment';
import { LocalMatch } from '../../../src/shared/control/referee/local-match';
import { storyOf } from '../../../src/shared/control/replay/stories';
import { apply } from '../../../src/shared/engine/apply';
import { readScenario } from '../../../src/shared/formats/scenario/read';
import { diceFor } from '../../../src/shared/base/core/dice';
import { ok } from '../../../src/shared/base/core/result';
import { captainPlayer } from '../../../src/shared/team/captains/captain';
import { viewPlot } from '../../../src/shared/team/replay/fleet-plot';
import { sectionsOf } from '../../../src/shared/team/sheet/sections';
import { sheetsOf } from '../../../src/shared/team/sheet/sheets-of';
import { ordersFrom } from '../../../src/shared/team/station/cards';
import { viewFor } from '../../../src/shared/view/view-for';
import { gameFrom, must, play, resolve, tryOrders } from '../../support/games';

const ship = (name, at, more = {}) => ({ name, design: 'Cruiser', at, ...more });
const battle = (raiders, { green = [400, 30, 0], bot = undefined } = {}) => ({
  seed: 'reports',
  budget: 200,
  designs: { Cruiser: { parts: ['command module', '2 engine', '2 reactor', 'laser'], carries: ['torpedo'] } },
  teams: [
    { name: 'Blue', side: 'Navy', bot, vessels: [ship('Valiant', [0, 0, 0])] },
    { name: 'Green', side: 'Navy', vessels: [ship('Resolute', green)] },
    { name: 'Red', vessels: raiders },
  ],
});
// Blue holds Marauder as Alpha, and Green holds Reaver as Alpha.
const RAIDERS = [ship('Marauder', [0, 30, 0], { vector: [10, 0, 0] }), ship('Reaver', [400, 60, 0])];
const REPORT = { type: 'report', from: 'Blue', contact: 'alpha', to: ['green'] } as const;
const reported = (game) => must(apply(game, REPORT)).game;
const start = gameFrom(battle(RAIDERS));
const rowsOf = (game) => sectionsOf(sheetsOf(viewFor(game, 'Green'))[0]).find(({ kind }) => kind === 'reported')?.rows;

test("a report is on the ally's sheet and plot under its own next name, from its own ship", () => {
  const game = reported(start);
  const view = viewFor(game, 'Green');
  expect(view.reported).toMatchObject([{ name: 'Bravo', by: 'Blue', kind: 'ship', lastSeen: 1 }]);
  expect(rowsOf(game)?.[0]?.slice(0, 2)).toEqual([
    'REPORTED Bravo: range 400k, 270°, +0°. Vector 10k 90°, +0°.',
    'ship, by Blue, as of turn 1',
  ]);
  expect(view.news.map(({ text }) => text)).toEqual([
    'Contact report, turn 1: Bravo, 400k, 270°, +0° from Resolute, vector 10k 90° +0°.',
  ]);
  expect(viewPlot(view).markers.find(({ id }) => id === 'Bravo')).toMatchObject({ look: 'ghost', note: 'reported' });
  expect(viewFor(reported(game), 'Green')).toEqual(view);
  expect(viewFor(game, 'Red')).toEqual(viewFor(start, 'Red'));
});

test('it coasts for three turns and goes, and a fresh report of it keeps the name', () => {
  const ranges = [1, 2, 3, 4].map((turns) => viewFor(resolve(reported(start), turns), 'Green').reported[0]);
  expect(ranges.map((contact) => contact?.sightings[0]?.range)).toEqual([390, 380, 370, undefined]);
  expect(viewFor(reported(resolve(reported(start))), 'Green').reported).toMatchObject([{ name: 'Bravo', lastSeen: 2 }]);
});

test('it can be steered by until it goes, but not fired at, fused for or reported on', () => {
  const game = reported(start);
  const chasing = must(tryOrders(game, 'Resolute: intercept bravo', 'Green')).game;
  expect(viewFor(resolve(chasing, 2), 'Green').vessels[0]?.velocity[0]).toBeLessThan(-1);
  expect(viewFor(resolve(play(game, 'Resolute: evade Bravo'), 4), 'Green').news).toContainEqual(
    expect.objectContaining({ what: 'intent-lapsed', target: 'Bravo' }),
  );
  for (const refused of [
    tryOrders(game, 'Resolute: FIRE LASER! Bravo', 'Green'),
    tryOrders(game, 'Resolute T1: fuse 25 Bravo', 'Green'),
    apply(game, { type: 'report', from: 'Green', contact: 'Bravo', to: ['Blue'] }),
  ]) {
    expect(refused).toMatchObject({ refusal: { cause: 'reported-contact' } });
  }
});

test.each([
  [{ to: ['Green', 'Red'] }, 'not-an-ally'],
  [{ to: ['Blue'] }, 'not-an-ally'],
  [{ contact: 'Marauder' }, 'no-such-contact'],
])('%j is refused', (change, cause) => {
  expect(apply(start, { ...REPORT, ...change })).toMatchObject({ refusal: { cause } });
});

test('the ally is told the same whichever vessel it is, and wherever that is within the printed figures', () => {
  for (let trial = 0; trial < 25; trial++) {
    const roll = (what) => diceFor('leak', trial)(41, what) - 21;
    const raiders = [ship('Marauder', [roll('x'), roll('y'), roll('z')]), ship('Reaver', [900, 900, 900])];
    const one = gameFrom(battle(raiders, { green: [roll('a') / 8, 1, roll('b') / 8] }));
    const [blue, green] = one.teams.map(({ tracks }) => tracks.find(({ vessel }) => vessel === 'Marauder'));
    expect(green?.seen).toBe(1);
    // Blue's figures stay as they are, but they are now of a vessel that Green has never seen.
    const swapped = (track) => (track === blue ? { ...track, vessel: 'Reaver', position: [900, 900, 900] } : track);
    const other = { ...one, teams: one.teams.map((team) => ({ ...team, tracks: team.tracks.map(swapped) })) };
    const [first, second] = [one, other].map((game) => {
      const told = must(apply(game, { ...REPORT, contact: blue.name })).game;
      return [told, resolve(told)].map((each) => viewFor(each, 'Green'));
    });
    expect(first[0].reported.map(({ name }) => name)).toEqual(['Bravo']);
    expect(JSON.stringify(second)).toBe(JSON.stringify(first));
  }
});

test('a report stays when its vessel dies, until the sender says so', () => {
  const change = { type: 'destroy', vessel: 'Marauder' } as const;
  const dead = must(apply(reported(start), { type: 'overrule', change, reason: 'A test' })).game;
  expect(viewFor(dead, 'Green')).toEqual(viewFor(reported(start), 'Green'));
  const { reported: left, news } = viewFor(reported(dead), 'Green');
  expect([left, news.at(-1)?.text]).toEqual([[], 'Contact report, turn 1: Bravo is destroyed.']);
});

const matchOf = (scenario) => new LocalMatch(must(readScenario(JSON.stringify(scenario))), 'reports');
const give = (match, ...commands) => must(match.give({ type: 'commands', commands }));

test("a station's report is in the ally's replay from its turn, and keeps its name through an amendment", () => {
  const match = matchOf(battle([...RAIDERS, ship('Wraith', [400, -150, 0])]));
  give(match, { type: 'resolve' });
  must(match.give({ type: 'act', team: 'Blue', turn: 2, act: { type: 'report', to: ['Green'], contact: 'Alpha' } }));
  give(match, { type: 'resolve' });
  const bravo = storyOf(match.record, 'Green').actors.find(({ name }) => name === 'Bravo');
  expect(bravo?.steps.map((step) => step && [step.state, Math.round(step.position[0])])).toEqual([
    null,
    ['reported', 10],
    ['reported', 20],
  ]);

  let turn = 1;
  const played = {
    game: match.match.game,
    commands: match.commands.map((command) => ({ turn: command.type === 'resolve' ? turn++ : turn, command })),
    opening: (at) => match.opening(at),
    eventsSince: () => [],
  };
  // With this scan Green would have found Wraith before the report came.
  const { rewrite } = must(
    planAmendment(played, 1, () => ok([{ type: 'card', vessel: 'Resolute', card: { scan: 3 } }])),
  );
  expect(viewFor(rewrite.game, 'Green').reported).toMatchObject([{ name: 'Bravo' }]);
  expect(rewrite.game.teams[1].tracks).toContainEqual(expect.objectContaining({ vessel: 'Wraith', name: 'Charlie' }));
});

test('a captain reports the ship that it holds, and one that hears of a ship makes for it', () => {
  const match = matchOf(battle(RAIDERS.slice(0, 1), { bot: 'lurker' }));
  const blind = viewFor(match.match.game, 'Green');
  give(match, { type: 'resolve' });
  const told = viewFor(match.match.game, 'Green');
  expect(told.reported).toMatchObject([{ name: 'Alpha', by: 'Blue', lastSeen: 1 }]);
  const reasons = (view) => {
    const captain = captainPlayer('hunter');
    captain.see(view);
    expect(captain.declarations()).toEqual([]);
    return captain
      .cards()
      .map(({ why }) => why)
      .join();
  };
  expect(reasons(told)).toContain('Alpha');
  expect(reasons(blind)).not.toContain('Alpha');
});

test('an order at a contact that an ally has reported destroyed lapses, even turns later', () => {
  const destroy = { type: 'overrule', change: { type: 'destroy', vessel: 'Marauder' }, reason: 'Test' };
  const game = resolve(reported(must(apply(reported(start), destroy)).game), 3);
  const { told } = must(tryOrders(game, 'Resolute: intercept Bravo\nResolute: FIRE LASER! Bravo', 'Green'));
  expect(told.map(({ news }) => news.what)).toEqual(['intent-lapsed', 'void']);
  const typed = [{ vessel: 'Resolute', box: 'intent', text: 'intercept Bravo' }];
  expect(ordersFrom(viewFor(game, 'Green'), typed).ok).toBe(true);
});
