import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { along, printedVector, type Direction } from '../../base/space/direction';
import { signed } from '../../base/space/notation';
import { settle } from '../../base/space/rounding';
import { distance, length, type Vec } from '../../base/space/vector';
import { cardText } from '../../model/orders/card-text';
import { DEFAULT_BUDGET } from '../../model/rules/rules';
import { withValueAt } from '../../model/rules/settings';
import { aidsOf } from '../../model/rules/team-rules';
import type { Placement, Scenario, ScenarioTeam, StartingDamage } from '../../model/scenario/scenario';
import type { Action, Condition, StoryEvent } from '../../model/scenario/story';
import type { Design, DesignSet } from '../../model/vessels/design';
import { changedRules } from './rules-file';

const angles = ({ bearing, elevation }: Direction): string => `${bearing} ${signed(elevation)}`;

/** A length and direction are easier to read than fractional coordinates, so they are written where they are exact. */
function vectorValue(vector: Vec): string | number[] {
  const printed = printedVector(vector);
  const round = vector.every((figure) => Number.isInteger(settle(figure)));
  const exact = distance(along(printed, printed.speed), vector) < 1e-9;
  return exact && !round ? `${printed.speed}k ${angles(printed)}` : vector.map(settle);
}

function countedList(names: readonly string[]): string[] {
  const runs: { name: string; count: number }[] = [];
  for (const name of names) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count} ${name}` : name));
}

const unlessEmpty = <T extends object | string>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

export const designValue = ({ parts, carries }: Design) => ({
  parts: countedList(parts.map(({ part, armored }) => (armored ? `armored ${part}` : part))),
  carries: unlessEmpty(countedList(carries)),
});

const damageEntry = ({ part, armored, state }: StartingDamage): string =>
  state === 'damaged' ? `${part} armor` : armored ? `armored ${part}` : part;

const vesselValue = ({ name, design, position, velocity, heading, arrives, ...more }: Placement) => ({
  name,
  design,
  at: vectorValue(position),
  vector: length(velocity) > 0 ? vectorValue(velocity) : undefined,
  heading: heading.bearing !== 0 || heading.elevation !== 0 ? angles(heading) : undefined,
  arrives,
  reserve: more.reserve || undefined,
  scatter: more.scatter,
  swing: more.swing,
  with: more.with,
  shuffle: more.shuffle,
  transponder: more.transponder || undefined,
  damage: unlessEmpty(countedList(more.damage?.map(damageEntry) ?? [])),
  spent: unlessEmpty(countedList(more.spent ?? [])),
  charge: more.charge,
  orders: more.orders && cardText(more.orders, name),
});

const teamValue = (team: ScenarioTeam) => ({
  name: team.name,
  side: team.side === team.name ? undefined : unlessEmpty(team.side),
  colour: team.colour,
  bot: team.bot,
  ...aidsOf(team),
  neutral: team.neutral || undefined,
  budget: team.budget,
  briefing: unlessEmpty(team.briefing),
  officers: unlessEmpty(team.officers.map(({ role, name }) => ({ role, name: unlessEmpty(name) }))),
  known: unlessEmpty(team.known),
  vessels: team.vessels.map(vesselValue),
});

/** The reader works out again what a name stands for, and which side a team is on. */
function conditionValue(condition: Condition) {
  const { side, team, points, judged, ...terms } = {
    judged: undefined,
    points: undefined,
    ...condition,
    of: undefined,
  };
  return { side: team === undefined ? side : undefined, team, ...terms, text: judged, points };
}

function actionValue(action: Action) {
  if (!('rules' in action)) return action;
  return { rules: action.rules.reduce((all, { setting, value }) => withValueAt(all, setting.split('.'), value), {}) };
}

const eventValue = ({ name, when, do: actions }: StoryEvent) => ({
  name,
  when: when && conditionValue(when),
  do: actions.map(actionValue),
});

const designSetValue = ({ budget, rules, table, designs }: DesignSet) => ({
  edition: rules.edition === 1 ? undefined : rules.edition,
  budget: budget === DEFAULT_BUDGET ? undefined : budget,
  rules: unlessEmpty(changedRules(rules)),
  table,
  designs: new Map(designs.map((design) => [design.name, designValue(design)])),
});

const ONE_LINE_ENTRIES = new Set<unknown>(['vessels', 'officers', 'landmarks', 'objectives', 'do']);

function yamlText(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
    Pair(_key, { key, value }) {
      const name = isScalar(key) && key.value;
      const entries = isSeq(value) && ONE_LINE_ENTRIES.has(name) ? value.items : [];
      for (const entry of name === 'when' ? [value] : entries) if (isMap(entry)) entry.flow = true;
    },
    Scalar(_key, scalar) {
      // Without real quotes round it, the reader would strip the text's own curly ones.
      if (typeof scalar.value === 'string' && /^[“”„‘]/.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 120 });
}

/** This checks nothing, so that an unfinished scenario can be saved. */
export const scenarioText = (scenario: Scenario): string =>
  yamlText({
    name: scenario.name,
    description: unlessEmpty(scenario.description),
    seed: scenario.seed,
    endsAfter: scenario.endsAfter,
    refit: scenario.refit,
    next: scenario.next,
    ...designSetValue(scenario),
    teams: scenario.teams.map(teamValue),
    landmarks: unlessEmpty(
      scenario.landmarks.map(({ name, position, radius }) => ({ name, at: vectorValue(position), radius })),
    ),
    objectives: unlessEmpty(scenario.objectives.map(conditionValue)),
    events: unlessEmpty(scenario.events?.map(eventValue) ?? []),
  });

export const designsText = (designSet: DesignSet): string => yamlText(designSetValue(designSet));
