import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withDesignRenamed, withDesignsAdded, withPart } from '../../../../src/shared/authoring/designs/refit';
import { STOCK_DESIGNS, withItsLoad } from '../../../../src/shared/authoring/designs/stock-designs';
import {
  EMPTY_SCENARIO,
  MAX_SETUP_TEAMS,
  scenarioFromSetup,
  DEFAULT_SETUP,
  type BattleSetup,
} from '../../../../src/shared/authoring/scenarios/battle-setup';
import {
  aimedAt,
  newScenarioTeam,
  withDesigns,
  withFirstShip,
  withNewVessel,
} from '../../../../src/shared/authoring/scenarios/placing';
import { adviceOnScenario } from '../../../../src/shared/authoring/scenarios/scenario-advice';
import {
  designsInUse,
  withCatalogueRow,
  withLandmark,
  withoutLandmark,
  withoutPlacement,
  withoutTeam,
  withPlacement,
  withPlacementIn,
  withSideRenamed,
  withTeam,
} from '../../../../src/shared/authoring/scenarios/scenario-edits';
import { scenarioPlot, withMarkerAt } from '../../../../src/shared/authoring/scenarios/scenario-plot';
import { present } from '../../../../src/shared/base/core/result';
import { vectorText } from '../../../../src/shared/base/space/notation';
import { newGame } from '../../../../src/shared/engine/turn/new-game';
import { readScenario } from '../../../../src/shared/formats/scenario/read';
import { scenarioText } from '../../../../src/shared/formats/scenario/write';
import { placementsOf, sidesOf, type Scenario } from '../../../../src/shared/model/scenario/scenario';
import { designFigures, TORPEDO } from '../../../../src/shared/model/vessels/design';
import { designProblems } from '../../../../src/shared/movement/vessels/design-problems';
import { placed } from '../../../support/designs';
import { firstEditionScenario, must, shippedScenario } from '../../../support/games';

const DEFENCE = firstEditionScenario('home-defence');
const RED = 6;

/** As a game would get it: through the file, and so through every check. */
const reread = (scenario: Scenario): Scenario => must(readScenario(scenarioText(scenario)));
const causes = (scenario: Scenario) => adviceOnScenario(scenario).map(({ cause }) => cause);

describe('a muster', () => {
  test('as it is offered is the stock Home Defence', () => {
    const offered = reread(scenarioFromSetup(DEFAULT_SETUP));
    const stock = shippedScenario('home-defence');
    const starts = (scenario: Scenario) =>
      placementsOf(scenario).map(({ design, position, heading }) => [design, position, heading]);
    expect(starts(offered)).toEqual(starts(stock));
    expect([offered.rules, offered.objectives]).toEqual([stock.rules, stock.objectives]);
    expect(offered.teams[0]?.known).toEqual(['Marauder']);
    expect(offered.teams[RED]).toMatchObject({ name: 'Red', bot: 'raider' });
    expect(new Set(offered.teams.map(({ colour }) => colour)).size).toBe(7);
    expect(causes(offered)).toEqual([]);
  });

  test('of any answers can be played', () => {
    const ships = fc.constantFrom(...STOCK_DESIGNS.filter(({ shelf }) => /ships/i.test(shelf)).map(({ name }) => name));
    const musters = fc.record<BattleSetup>({
      name: fc.constant('Trial'),
      battle: fc.constantFrom('defence', 'two-sides', 'free-for-all'),
      teams: fc.integer({ min: 2, max: MAX_SETUP_TEAMS }),
      design: ships,
      raiderDesign: ships,
      raiders: fc.integer({ min: 1, max: MAX_SETUP_TEAMS }),
      captained: fc.boolean(),
      range: fc.integer({ min: 20, max: 5000 }),
    });
    fc.assert(
      fc.property(musters, (muster) => {
        const scenario = reread(scenarioFromSetup(muster));
        expect(newGame(scenario, 'seed').game.teams).toHaveLength(muster.teams + Number(muster.battle === 'defence'));
        expect(causes(scenario).filter((cause) => cause !== 'starts-in-reach')).toEqual([]);
      }),
      { seed: 6, numRuns: 60 },
    );
  });

  test('of clock-face ships is level, on clock points and on a table', () => {
    const scenario = scenarioFromSetup({ ...DEFAULT_SETUP, battle: 'two-sides', design: 'Cutter', range: 60 });
    expect(scenario.table).toEqual({ width: 72, depth: 48 });
    for (const { position, heading, velocity } of placementsOf(scenario)) {
      expect([position[2], velocity[2], heading.elevation, heading.bearing % 30]).toEqual([0, 0, 0, 0]);
    }
  });
});

describe('a new name is followed', () => {
  test('for a vessel, by the teams that know of it', () => {
    expect(reread(withPlacement(DEFENCE, 'Marauder', { name: 'Pike' })).teams[0]?.known).toEqual(['Pike']);
  });

  test('for a side and a landmark, by objectives', () => {
    const renamed = withLandmark(withSideRenamed(DEFENCE, 'Raiders', 'Pirates'), 'Home world', { name: 'Earth' });
    expect(reread(renamed).objectives).toMatchObject([{ side: 'Pirates', reach: 'Earth' }, { destroy: 'Pirates' }, {}]);
  });

  test('for a team that is its own side, by that side', () => {
    const alone = withSideRenamed(DEFENCE, 'Raiders', 'Red');
    expect(reread(withTeam(alone, RED, { name: 'Crimson' })).objectives[1]).toEqual({
      side: 'Home',
      destroy: 'Crimson',
    });
  });

  test("but a team that takes another side's name does not join it", () => {
    const renamed = withTeam(withSideRenamed(DEFENCE, 'Raiders', 'Red'), RED, { name: 'home' });
    expect(sidesOf(reread(renamed).teams)).toEqual(['Home', 'home 2']);
    expect(renamed.objectives).toHaveLength(3);
  });

  test('for a design, by the vessels built to it', () => {
    const renamed = withDesigns(DEFENCE, withDesignRenamed(DEFENCE.designs, 'Cruiser', 'Sloop'), {
      from: 'Cruiser',
      to: 'Sloop',
    });
    expect(placed(reread(renamed), 'Jackal').design).toBe('Sloop');
  });

  test('for a catalogue row, by designs', () => {
    const index = DEFENCE.rules.parts.findIndex(({ name }) => name === 'laser');
    const renamed = withCatalogueRow(DEFENCE, index, { name: 'maser', fits: ['ship'], mass: 2, cost: 8, laser: true });
    expect(reread(renamed).designs[0]?.parts.filter(({ part }) => part === 'maser')).toHaveLength(2);
  });
});

describe('what is removed leaves no loose end', () => {
  test.each([
    { what: 'a known vessel', draft: withoutPlacement(DEFENCE, 'Marauder'), known: [], objectives: 3 },
    { what: 'a landmark', draft: withoutLandmark(DEFENCE, 'Home world'), known: ['Marauder'], objectives: 2 },
    { what: "a side's only team", draft: withoutTeam(DEFENCE, RED), known: [], objectives: 1 },
    {
      what: 'a side, by joining another',
      draft: withTeam(DEFENCE, RED, { side: 'Home' }),
      known: ['Marauder'],
      objectives: 1,
    },
    {
      what: 'a vessel, into the team that knew of it',
      draft: withPlacementIn(DEFENCE, 'Blue', placed(DEFENCE, 'Marauder')),
      known: [],
      objectives: 3,
    },
  ])('$what', ({ draft, known, objectives }) => {
    const scenario = reread(draft);
    expect(scenario.teams[0]?.known).toEqual(known);
    expect(scenario.objectives).toHaveLength(objectives);
  });
});

test('two teams added to empty space are a playable duel', () => {
  const duel = [1, 2].reduce((scenario) => withFirstShip(scenario, newScenarioTeam(scenario)), EMPTY_SCENARIO);
  expect(reread(duel).designs.map(({ name }) => name)).toEqual(['Destroyer']);
  expect(sidesOf(duel.teams)).toEqual(['Blue', 'Green']);
  expect(causes(duel)).toEqual([]);
});

test('a team added to an empty scenario of the first edition gets a ship that it can afford', () => {
  const empty = { ...EMPTY_SCENARIO, rules: DEFENCE.rules };
  expect(reread(withFirstShip(empty, newScenarioTeam(empty))).designs).toMatchObject([{ name: 'Outrider' }]);
});

test('mines and platforms are placed by themselves, at rest, and answer to their team', () => {
  const platform = withItsLoad(
    present(
      STOCK_DESIGNS.find(({ name }) => name === 'Laser platform'),
      'platform',
    ),
  );
  const laid = [[TORPEDO], [TORPEDO], platform].reduce(
    (scenario, designs) => withNewVessel(scenario, present(scenario.teams[RED], 'Red'), designs).scenario,
    DEFENCE,
  );
  const loose = newGame(reread(laid), 'seed').game.vessels.filter(({ kind, ship }) => kind !== 'ship' && !ship);
  expect(loose.map(({ name, kind, status, velocity }) => [name, kind, status, vectorText(velocity)])).toEqual([
    ['Mine', 'torpedo', 'active', 'V 0k'],
    ['Mine 2', 'torpedo', 'active', 'V 0k'],
    ['Platform', 'drone', 'active', 'V 0k'],
  ]);
});

test('aiming keeps the speed', () => {
  const aimed = aimedAt(
    { ...placed(DEFENCE, 'Marauder'), position: [0, 0, 0], velocity: [0, 15, 0] },
    [100, 0, 100],
    DEFENCE,
  );
  expect([aimed.heading, vectorText(aimed.velocity)]).toEqual([{ bearing: 90, elevation: 45 }, 'V 15k 90° +45°']);
});

test("a dragged landmark is told from a vessel of the same name, and lands on whole k with its objective's sphere", () => {
  const twins = withLandmark(DEFENCE, 'Home world', { name: 'Valiant' });
  const id = present(
    scenarioPlot(twins).markers.find(({ shape }) => shape === 'landmark'),
    'landmark',
  ).id;
  const moved = withMarkerAt(twins, id, [10.4, -0.2, 3.5]);
  expect(scenarioPlot(moved).shells).toMatchObject([{ centre: [10, 0, 4], radius: 50 }]);
  expect(moved.teams).toEqual(twins.teams);
});

test.each([
  ['one-side', withoutTeam(DEFENCE, RED)],
  ['hopeless-objective', ['Marauder', 'Reaver', 'Corsair'].reduce(withoutPlacement, DEFENCE)],
  ['off-the-table', { ...DEFENCE, table: { width: 200, depth: 200 } }],
  ['starts-in-reach', withPlacement(DEFENCE, 'Jackal', { position: [0, 75, 0] })],
  ['fixed-seed', { ...DEFENCE, seed: '42' }],
])('advice: %s', (cause, scenario) => expect(causes(scenario)).toEqual([cause]));

test('a ship on the edge of the table is on it, as in a game, whatever rounding has left in its position', () => {
  const onEdge = withPlacement(DEFENCE, 'Jackal', { position: [1000 + 1e-12, 0, 0] });
  expect(causes({ ...onEdge, table: { width: 2000, depth: 2000 } })).toEqual([]);
});

describe('work in the editor', () => {
  const CRUISER = present(DEFENCE.designs[0], 'design');
  const refusalOf = (scenario: Scenario) => {
    const read = readScenario(scenarioText(scenario));
    return read.ok ? undefined : read.refusal.message;
  };
  const withoutTorpedoPart = (scenario: Scenario): Scenario => ({
    ...scenario,
    rules: { ...scenario.rules, parts: scenario.rules.parts.filter(({ name }) => name !== 'torpedo') },
  });

  test("a lone team's side follows its name through another side's name", () => {
    let scenario = withFirstShip(DEFENCE, newScenarioTeam(DEFENCE));
    for (const name of ['H', 'Hom', 'Home', 'Home G', 'Home Guard']) scenario = withTeam(scenario, 7, { name });
    expect(sidesOf(scenario.teams)).toEqual(['Home', 'Raiders', 'Home Guard']);
  });

  test.each<[string, Scenario]>([
    ['is over budget', { ...DEFENCE, budget: 50 }],
    ['has no teams', EMPTY_SCENARIO],
    ['has a team with no vessel', withoutPlacement(DEFENCE, 'Valiant')],
  ])('a draft that %s starts no game, and opens again as it was saved', (_, draft) => {
    const text = scenarioText(draft);
    expect(readScenario(text).ok).toBe(false);
    expect(scenarioText(must(readScenario(text, 'draft')))).toBe(text);
  });

  test('a tabletop game has sensors and weapons that fit the table', () => {
    const { rules } = reread(
      scenarioFromSetup({ ...DEFAULT_SETUP, design: 'Cutter', raiderDesign: 'Cutter', range: 60 }),
    );
    expect([rules.laser.kPerEnergy * rules.laser.maxEnergy, rules.blast.destroyRange]).toEqual([20, 3]);
  });

  test('vessels are levelled when their design gains a clock-face drive', () => {
    const driven = reread(withDesigns({ ...DEFENCE, budget: 200 }, [withPart(CRUISER, 'main drive 2')]));
    expect(placementsOf(driven).map(({ velocity, heading }) => [velocity[2], heading.elevation])).toEqual(
      Array.from({ length: 10 }, () => [0, 0]),
    );
  });

  test('a changed design that is imported again and again is added once', () => {
    const changed = [withPart(CRUISER, 'battery')];
    const again = withDesignsAdded(withDesignsAdded(DEFENCE.designs, changed).designs, changed);
    expect([again.designs.map(({ name }) => name), again.names]).toEqual([['Cruiser', 'Cruiser 2'], ['Cruiser 2']]);
  });

  test('the torpedo part is in use while one is carried or placed, and is named if it is missing', () => {
    const lancers = scenarioFromSetup({ ...DEFAULT_SETUP, design: 'Lancer', raiderDesign: 'Lancer' });
    const mined = withNewVessel(lancers, present(lancers.teams[0], 'team'), [TORPEDO]).scenario;
    expect([lancers, DEFENCE, mined].map((each) => designsInUse(each).includes(TORPEDO))).toEqual([false, true, true]);
    expect(refusalOf(withoutTorpedoPart(DEFENCE))).toContain('It carries torpedo, and the catalogue has no torpedo.');
    expect(refusalOf(withoutTorpedoPart(mined))).toBe('Mine needs the part torpedo, which the catalogue lacks.');
  });

  test('points with a fraction add up as on paper', () => {
    const parts = DEFENCE.rules.parts.map((part) => (part.name === 'battery' ? { ...part, cost: 4.1 } : part));
    const dearer = { ...DEFENCE, rules: { ...DEFENCE.rules, parts } };
    expect(designFigures(CRUISER, dearer).cost).toBe(120.2);
    expect(designProblems(CRUISER, dearer)).toEqual(['It costs 120.2 points, 0.2 over the budget of 120.']);
  });

  test("a landmark cannot have a contact's name", () => {
    expect(refusalOf(withLandmark(DEFENCE, 'Home world', { name: 'Alpha' }))).toBe(
      'Alpha is a name that teams give their contacts, so no landmark may have it.',
    );
  });
});
