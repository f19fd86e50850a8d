import { distinct } from '../../base/core/lists';
import { didYouMean, nameKey } from '../../base/core/names';
import { done, each, ok, present, refuse, within, type Result } from '../../base/core/result';
import { NORTH } from '../../base/space/direction';
import { ZERO } from '../../base/space/vector';
import { figureText, LIMITS } from '../../base/text/limits';
import type { Placed } from '../../base/text/shapes';
import { quoted } from '../../base/text/tidy';
import { vesselNameProblem } from '../../model/names/vessel-names';
import { aidsOf } from '../../model/rules/team-rules';
import { colourFor, colourIn } from '../../model/scenario/colours';
import { findSide, type Placement, type ScenarioTeam } from '../../model/scenario/scenario';
import { findDesign, lackedPart, TORPEDO, type DesignSet } from '../../model/vessels/design';
import { clockHeading, toward } from '../../movement/helm/clock-face';
import { checkLevel } from '../../movement/helm/helms';
import { buildVessels, conditionProblem } from '../../movement/vessels/build';
import type { WrittenTeam, WrittenVessel } from './file-shape';
import { readCondition } from './read-condition';

export type ScenarioStage = 'draft' | 'ready';

/** A scenario that has been read as far as its teams, beside what its file says of them. */
export interface Roster extends DesignSet {
  readonly teams: readonly ScenarioTeam[];
  readonly written: readonly WrittenTeam[];
  readonly stage: ScenarioStage;
}

/** Gives the teams with each vessel read further. */
export const eachVessel = (
  { teams, written }: Roster,
  read: (vessel: Placement, entry: Placed<WrittenVessel>, team: ScenarioTeam) => Result<Placement>,
): Result<ScenarioTeam[]> =>
  each(teams, (team, index) => {
    const vessels = each(team.vessels, (vessel, at) =>
      read(vessel, present(written[index]?.vessels[at], 'entry'), team),
    );
    return vessels.ok ? ok({ ...team, vessels: vessels.value }) : vessels;
  });

function readPlacement(
  { value: written, place }: Placed<WrittenVessel>,
  designSet: DesignSet,
  stage: ScenarioStage,
): Result<Placement> {
  const { name, at, vector, heading, facing, course, velocity, arrives } = written;
  const problem = vesselNameProblem(name.value);
  if (problem) return refuse('bad-name', problem, name.place);
  const design = findDesign(designSet.designs, written.design.value);
  if (!design) {
    const { value: wanted } = written.design;
    const names = [...designSet.designs, TORPEDO].map((known) => known.name);
    const message = `There is no design ${quoted(wanted)} for ${name.value}.${didYouMean(wanted, names)}`;
    return refuse('not-found', message, written.design.place);
  }
  const [lacked] = [design.name, ...design.carries].flatMap(
    (needed) => lackedPart(findDesign(designSet.designs, needed) ?? design, designSet.rules) ?? [],
  );
  if (lacked) {
    return refuse('not-found', `${name.value} needs the part ${lacked}, which the catalogue lacks.`, place);
  }
  const twice = (keys: string) => refuse('said-twice', `Give ${name.value} ${keys}, but not both.`, place);
  if (heading && facing) return twice('a heading or a facing');
  if (vector && (course ?? velocity) !== undefined) return twice('a vector, or a course and velocity');
  if (written.reserve && arrives) return twice('a turn of arrival or a place in reserve');
  if (velocity && !course) return refuse('missing', `${name.value} has a velocity, so it needs a course.`, place);
  const condition = readCondition(written, designSet);
  if (!condition.ok) return condition;
  const placement = {
    name: name.value,
    design: design.name,
    position: at,
    velocity: vector ?? (course ? toward(course, velocity ?? 0) : ZERO),
    heading: heading ?? (facing ? clockHeading(facing) : NORTH),
    ...(arrives !== undefined && { arrives }),
    ...(written.reserve && { reserve: true }),
    ...(written.scatter && { scatter: written.scatter }),
    ...(written.swing && { swing: written.swing }),
    ...(written.with && { with: written.with }),
    ...(written.shuffle && { shuffle: written.shuffle }),
    ...(written.transponder && { transponder: true }),
    ...condition.value,
  };
  if (stage === 'draft') return ok(placement);
  const unfit = conditionProblem(placement, designSet);
  if (unfit) return refuse('bad-value', unfit, place);
  const [vessel] = buildVessels(placement, '', designSet);
  const level = within(place, checkLevel(vessel, designSet.rules));
  return level.ok ? ok(placement) : level;
}

class VesselNames {
  private readonly holders = new Map<
    string,
    { name: string; team: string; ship?: string; place: string; reserve?: boolean }
  >();

  enter(placement: Placement, team: string, designSet: DesignSet, place: string): Result<void> {
    for (const { name, ship } of buildVessels(placement, team, designSet)) {
      const holder = this.holders.get(nameKey(name));
      if (holder) {
        const carrier = holder.ship ?? ship;
        const why = carrier ? ` What ${carrier} carries is named after it.` : '';
        return refuse('name-taken', `There is already a vessel ${holder.name}, on ${holder.place}.${why}`, place);
      }
      this.holders.set(nameKey(name), { name, team, ship, place, reserve: placement.reserve });
    }
    if (this.holders.size <= LIMITS.vessels) return done;
    const message = `A scenario has at most ${figureText(LIMITS.vessels)} vessels, carried ones included.`;
    return refuse('too-many', message, place);
  }

  foreign({ value, place }: Placed<string>, team: string): Result<string> {
    const holder = this.holders.get(nameKey(value));
    const wrong = (why: string) => refuse('bad-value', `${team} cannot know of ${quoted(value)}: ${why}`, place);
    if (!holder) {
      const names = [...this.holders.values()].map(({ name }) => name);
      return wrong(`there is no such vessel.${didYouMean(value, names)}`);
    }
    if (holder.team === team) return wrong('it is its own vessel.');
    if (holder.reserve) return wrong('it is a reserve.');
    return holder.ship ? wrong(`it starts aboard ${holder.ship}.`) : ok(holder.name);
  }
}

/** Teams that take a colour from the palette avoid those that others have chosen or are named after. */
function coloursOf(teams: readonly WrittenTeam[]): string[] {
  const chosen = teams.map(({ colour, name }) => colour ?? colourIn(name.value));
  const taken = chosen.filter((colour) => colour !== undefined);
  return teams.map(({ name }, index) => {
    const colour = chosen[index] ?? colourFor(name.value, taken);
    if (!chosen[index]) taken.push(colour);
    return colour;
  });
}

export function readTeams(
  written: Placed<WrittenTeam[]>,
  designSet: DesignSet,
  stage: ScenarioStage,
): Result<ScenarioTeam[]> {
  const { value: teams, place } = written;
  const mustBeReady = stage === 'ready';
  if (mustBeReady && teams.length === 0) return refuse('missing', 'A scenario needs at least one team.', place);
  const vesselNames = new VesselNames();
  const colours = coloursOf(teams);
  const keys = teams.map(({ name }) => nameKey(name.value));
  const sides = teams.map(({ side, name }) => ({ side: side ?? name.value }));
  const fleets = each(teams, ({ name, vessels }, index) => {
    if (keys.indexOf(nameKey(name.value)) < index) {
      return refuse('name-taken', `There is already a team ${name.value}.`, name.place);
    }
    if (mustBeReady && vessels.length === 0) {
      return refuse('missing', `${name.value} needs at least one vessel.`, name.place);
    }
    return each(vessels, (vessel) => {
      const placement = readPlacement(vessel, designSet, stage);
      const entered = placement.ok
        ? vesselNames.enter(placement.value, name.value, designSet, vessel.value.name.place)
        : done;
      return entered.ok ? placement : entered;
    });
  });
  if (!fleets.ok) return fleets;
  return each(teams, (team, index) => {
    const name = team.name.value;
    const known = each(team.known ?? [], (vessel) => vesselNames.foreign(vessel, name));
    if (!known.ok) return known;
    return ok({
      name,
      side: findSide(sides, team.side ?? name) ?? name,
      colour: colours[index] ?? '',
      briefing: team.briefing ?? '',
      officers: (team.officers ?? []).map((officer) => ({ role: officer.role, name: officer.name ?? '' })),
      ...(team.bot && { bot: team.bot }),
      ...aidsOf(team),
      ...(team.neutral && { neutral: true }),
      ...(team.budget !== undefined && { budget: team.budget }),
      known: distinct(known.value),
      vessels: fleets.value[index] ?? [],
    });
  });
}
