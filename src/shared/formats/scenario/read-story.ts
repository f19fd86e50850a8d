import { didYouMean, findNamed, nameKey, namesOf } from '../../base/core/names';
import { each, ok, refuse, type Result } from '../../base/core/result';
import { bodiesOf } from '../../base/space/bodies';
import type { Placed } from '../../base/text/shapes';
import { oneLine, quoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import { contenders, findSide, findTarget, placementsOf, sidesOf, type Scenario } from '../../model/scenario/scenario';
import {
  EVERYONE,
  isFor,
  targetIn,
  type Action,
  type Objective,
  type StoryEvent,
  type Target,
} from '../../model/scenario/story';
import type { ScenarioStage } from './read-teams';
import { ruleChangesFrom } from './rules-file';
import type { WrittenAction, WrittenEvent, WrittenObjective, WrittenWhen } from './story-shape';

/** All that objectives and events may name. */
type Cast = Pick<Scenario, 'teams' | 'landmarks' | 'rules'> & { readonly stage: ScenarioStage };
type Whose = { readonly side?: string; readonly team?: string };

export const notFound = (what: string, { value, place }: { value: string; place?: string }, names: readonly string[]) =>
  refuse('not-found', `There is no ${what} ${quoted(value)}.${didYouMean(value, names)}`, place);

function readNamed<T extends { name: string }>(what: string, written: Placed<string>, items: readonly T[]): Result<T> {
  const found = findNamed(items, written.value);
  return found ? ok(found) : notFound(what, written, namesOf(items));
}

function readSide({ value, place }: Placed<string>, { teams }: Cast): Result<string> {
  const side = findSide(teams, value);
  if (side) return ok(side);
  const sides = sidesOf(teams);
  const team = findNamed(teams, value);
  const hint = team
    ? ` The team ${team.name} is on the side ${team.side}.`
    : didYouMean(value, sides) || ` The sides are ${listed(sides)}.`;
  return refuse('not-found', `There is no side ${quoted(value)}.${hint}`, place);
}

function readTarget(written: Placed<string>, cast: Cast): Result<Target> {
  const target = findTarget(cast, written.value);
  if (target) return ok(target);
  return notFound('side, team or vessel', written, [
    ...sidesOf(cast.teams),
    ...namesOf([...cast.teams, ...placementsOf(cast)]),
  ]);
}

function readWhose(written: WrittenWhen, cast: Cast): Result<Whose> {
  const side = written.side && readSide(written.side, cast);
  if (side && !side.ok) return side;
  if (!written.team) return ok(side ? { side: side.value } : {});
  const team = readNamed('team', written.team, cast.teams);
  if (!team.ok) return team;
  const { name, side: own } = team.value;
  if (!side || side.value === own) return ok({ side: own, team: name });
  return refuse('bad-value', `${name} is on the side ${own}, and not ${side.value}.`, written.team.place);
}

function readReach(written: WrittenWhen, reach: Placed<string>, place: string, cast: Cast) {
  const { within, ships = 1 } = written;
  const wrong = (message: string) => refuse('bad-value', message, place);
  const goal = readNamed('landmark or vessel', reach, [...cast.landmarks, ...placementsOf(cast)]);
  if (!goal.ok) return goal;
  const { name } = goal.value;
  if (within === undefined) return wrong(`To reach ${name} needs "within", the range in k that counts.`);
  const body = cast.stage === 'ready' && findNamed(bodiesOf(cast), name);
  if (body && within <= body.radius) {
    return wrong(`Ranges are to the centre of ${name}, so "within" must be more than its radius of ${body.radius}k.`);
  }
  const runner = written.vessel && readNamed('vessel', written.vessel, placementsOf(cast));
  if (runner && !runner.ok) return runner;
  if (runner?.value === goal.value) return wrong(`${name} cannot be set to reach itself.`);
  if (runner && ships > 1) return wrong('Give a vessel or a number of ships, but not both.');
  return ok({ ...(runner && { vessel: runner.value.name }), reach: name, within, ships });
}

function readDeed(written: WrittenWhen, whose: Whose, place: string, cast: Cast) {
  const { reach, destroy, detect } = written;
  if (reach) return readReach(written, reach, place, cast);
  const target = readTarget(destroy ?? detect ?? { value: '', place }, cast);
  if (!target.ok) return target;
  const { name, ...of } = target.value;
  const holder = cast.teams.find(({ vessels }) => of.of === 'vessel' && vessels.some((each) => each.name === name));
  const isItself = of.of === 'team' ? name === whose.team : !of.of && name === whose.side;
  const isOwn = isItself || (detect && holder && holder.name === whose.team);
  if (!isOwn) return ok(destroy ? { destroy: name, ...of } : { detect: name, ...of });
  const what = `${destroy ? 'destroy' : 'detect'} ${isItself ? 'itself' : 'its own vessel'}`;
  return refuse('bad-value', `${whose.team ?? name} cannot be set to ${what}.`, place);
}

/** Exactly one of `keys` says what kind of thing it is. */
function checkKind<T extends object>({ value, place }: Placed<T>, what: string, keys: (keyof T & string)[]): Result<T> {
  if (keys.filter((key) => key in value).length !== 1) {
    return refuse('bad-value', `${what} has exactly one of ${listed(keys)}.`, place);
  }
  const isStray = !('reach' in value) && ['within', 'ships', 'vessel'].some((key) => key in value);
  return isStray ? refuse('bad-value', 'within, ships and vessel go only with reach.', place) : ok(value);
}

/** A shuffle must not be able to reward a crew for finding or destroying its own ship. */
function dealProblem(objective: Objective, { teams }: Cast): string | undefined {
  const target = targetIn(objective);
  if (target?.of !== 'vessel' || 'protect' in objective || (objective.points ?? 1) < 0) return undefined;
  const pack = findNamed(placementsOf({ teams }), target.name)?.shuffle;
  const dealt = teams.find((team) => isFor(objective, team) && team.vessels.some(({ shuffle }) => shuffle === pack));
  if (pack === undefined || !dealt) return undefined;
  return `The shuffle ${pack} may deal the name ${target.name} to ${dealt.name} itself. Name a team, or take a vessel out of the shuffle.`;
}

export function readObjective(given: Placed<WrittenObjective>, cast: Cast): Result<Objective> {
  const { value: written, place } = given;
  const whose = readWhose(written, cast);
  if (!whose.ok) return whose;
  const { side, team } = whose.value;
  if (side === undefined) return refuse('missing', 'An objective needs "side" or "team".', place);
  const kind = checkKind(given, 'An objective', ['destroy', 'reach', 'detect', 'protect', 'holdUntil', 'text']);
  if (!kind.ok) return kind;
  const { protect, holdUntil, text, points } = written;
  const isReady = cast.stage === 'ready';
  if (isReady && points === undefined && !contenders(cast.teams).some((each) => isFor({ side, team }, each))) {
    return refuse('bad-value', `${team ?? side} is neutral and cannot win, so its objective needs "points".`, place);
  }
  const owned = <T>(terms: T) => ok({ side, ...(team && { team }), ...terms, ...(points !== undefined && { points }) });
  if (holdUntil !== undefined) return owned({ holdUntil });
  if (text !== undefined) {
    return text || !isReady
      ? owned({ judged: oneLine(text) })
      : refuse('missing', 'An objective that Control judges needs its text.', place);
  }
  if (protect) {
    const ward = readTarget(protect, cast);
    return ward.ok ? owned({ protect: ward.value.name, ...(ward.value.of && { of: ward.value.of }) }) : ward;
  }
  const deed = readDeed(written, whose.value, place, cast);
  if (!deed.ok) return deed;
  const objective = owned(deed.value);
  const problem = isReady && objective.ok && dealProblem(objective.value, cast);
  return problem ? refuse('bad-value', problem, place) : objective;
}

function readWhen(given: Placed<WrittenWhen>, cast: Cast): Result<StoryEvent['when']> {
  const { value: written, place } = given;
  if (written.protect) {
    return refuse('bad-value', 'protect is met only at the end, so it cannot set off an event.', place);
  }
  const whose = readWhose(written, cast);
  if (!whose.ok) return whose;
  const kind = checkKind(given, 'when', ['turn', 'destroy', 'reach', 'detect']);
  if (!kind.ok) return kind;
  if (written.turn !== undefined) return ok({ turn: written.turn });
  const deed = readDeed(written, whose.value, place, cast);
  return deed.ok ? ok({ ...whose.value, ...deed.value }) : deed;
}

function readArrival(written: Placed<string>, cast: Cast): Result<Action> {
  const found = readNamed('vessel', written, placementsOf(cast));
  if (!found.ok) return found;
  const { name, reserve } = found.value;
  if (reserve) return ok({ arrive: name });
  return refuse('bad-value', `${name} is not a reserve. Give it "reserve: true".`, written.place);
}

function readJoining(who: Placed<string>, joins: Placed<string>, cast: Cast): Result<Action> {
  const team = readNamed('team', who, cast.teams);
  if (!team.ok) return team;
  const { name } = team.value;
  // A team may leave its allies, to be a side of its own.
  const side = nameKey(joins.value) === nameKey(name) ? ok(findSide(cast.teams, name) ?? name) : readSide(joins, cast);
  return side.ok ? ok({ team: name, joins: side.value }) : side;
}

function readAction(given: Placed<WrittenAction>, cast: Cast): Result<Action> {
  const kind = checkKind(given, 'Each entry of do', ['arrive', 'tell', 'rules', 'joins']);
  if (!kind.ok) return kind;
  const { arrive, tell, text, rules, team, joins } = given.value;
  const apart = (keys: string) => refuse('missing', `${keys} go together.`, given.place);
  if (!tell !== (text === undefined)) return apart('tell and text');
  if (text === '' && cast.stage === 'ready') return refuse('missing', "An event's message is empty.", given.place);
  if (!team !== !joins) return apart('team and joins');
  if (arrive) return readArrival(arrive, cast);
  if (team && joins) return readJoining(team, joins, cast);
  if (rules) {
    const changes = ruleChangesFrom(cast.rules, rules);
    return changes.ok ? ok({ rules: changes.value }) : changes;
  }
  const hearers = [...namesOf(cast.teams), ...sidesOf(cast.teams), EVERYONE].map((name) => ({ name }));
  const hearer = readNamed('side or team', tell ?? { value: '', place: given.place }, hearers);
  if (hearer.ok) return ok({ tell: hearer.value.name, text: text ?? '' });
  const { cause, message, place } = hearer.refusal;
  return refuse(cause, `${message} Write ${EVERYONE} to tell every team.`, place);
}

export function readEvents(events: readonly WrittenEvent[], cast: Cast): Result<StoryEvent[]> {
  const keys = events.map(({ name }) => nameKey(name.value));
  return each(events, ({ name: { value: name, place }, ...written }, index) => {
    if (keys.indexOf(nameKey(name)) < index) return refuse('name-taken', `There is already an event ${name}.`, place);
    const when = written.when && readWhen(written.when, cast);
    if (when && !when.ok) return when;
    const actions = each(written.do, (action) => readAction(action, cast));
    return actions.ok ? ok({ name, ...(when && { when: when.value }), do: actions.value }) : actions;
  });
}
