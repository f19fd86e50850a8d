import { findNamed, freeName, MAX_NAME_LENGTH } from '../../base/core/names';
import { counted } from '../../base/text/words';
import { retargeted, targetsOn } from '../../model/orders/card';
import { placementsOf, sidesOf, type Placement, type Scenario } from '../../model/scenario/scenario';
import { EVERYONE, type Action, type Condition } from '../../model/scenario/story';

type Noun = 'side' | 'team' | 'vessel' | 'landmark';

function namesIn(scenario: Scenario): Record<Noun, string[]> {
  const names = (items: readonly { name: string }[]) => items.map(({ name }) => name);
  const { teams, landmarks } = scenario;
  return {
    side: sidesOf(teams),
    team: names(teams),
    vessel: names(placementsOf(scenario)),
    landmark: names(landmarks),
  };
}

/** For each key that holds a name, what the name stands for. */
function nounsIn(item: Condition | Action, was: Record<Noun, string[]>): Partial<Record<string, Noun>> {
  const target = ('of' in item && item.of) || 'side';
  return {
    ...{ side: 'side', joins: 'side', team: 'team', vessel: 'vessel', arrive: 'vessel' },
    ...{ destroy: target, detect: target, protect: target },
    ...('reach' in item && { reach: was.landmark.includes(item.reach) ? 'landmark' : 'vessel' }),
    ...('tell' in item && item.tell !== EVERYONE && { tell: was.team.includes(item.tell) ? 'team' : 'side' }),
    ...('joins' in item && !was.side.includes(item.joins) && { joins: 'team' }),
  };
}

export interface Renaming {
  readonly noun: Noun;
  readonly from: string;
  readonly to: string;
}

/**
 * Carries an edit into the objectives, events, first cards, formations and known contacts. What names something that is
 * gone is dropped, and an event that loses its condition is left for Control to set off.
 */
export function withStoryFollowing(before: Scenario, after: Scenario, ...renamings: Renaming[]): Scenario {
  const [was, is] = [namesIn(before), namesIn(after)];
  const renamed = (noun: Noun, name: string) =>
    renamings.find((each) => each.noun === noun && each.from === name)?.to ?? name;
  const followed = <Item extends Condition | Action>(item: Item): Item[] => {
    const copy: Record<string, unknown> = { ...item };
    for (const [key, noun] of Object.entries(nounsIn(item, was))) {
      const name = copy[key];
      if (!noun || typeof name !== 'string') continue;
      const now = renamed(noun, name);
      if (!is[noun].includes(now) && !(key === 'side' && copy.team)) return [];
      copy[key] = now;
    }
    if (copy.side && typeof copy.team === 'string') copy.side = findNamed(after.teams, copy.team)?.side;
    const isOwnFoe = !copy.of && copy.side !== undefined && [copy.destroy, copy.detect].includes(copy.side);
    const cannotArrive =
      copy.arrive && !placementsOf(after).some(({ name, reserve }) => reserve && name === copy.arrive);
    return isOwnFoe || cannotArrive ? [] : [copy as Item];
  };
  const events = after.events?.map(({ name, when, do: actions }) => {
    const [kept] = when ? followed(when) : [];
    return { name, ...(kept && { when: kept }), do: actions.flatMap(followed) };
  });
  const steeredBy = (name: string) => {
    const now = renamed(was.landmark.includes(name) ? 'landmark' : 'vessel', name);
    return is.landmark.includes(now) || is.vessel.includes(now) ? now : undefined;
  };
  const reordered = (vessel: Placement): Placement => {
    const orders = vessel.orders && retargeted(vessel.orders, steeredBy);
    const isEmptied = orders !== vessel.orders && Object.keys(orders ?? {}).length === 0;
    return orders ? { ...vessel, orders: isEmptied ? undefined : orders } : vessel;
  };
  const placed = new Set(is.vessel);
  const led = (vessel: Placement): Placement => {
    const leader = vessel.with && renamed('vessel', vessel.with);
    return leader ? { ...vessel, with: placed.has(leader) ? leader : undefined } : vessel;
  };
  const teams = after.teams.map((team) => {
    const isForeign = (name: string) => placed.has(name) && !team.vessels.some((own) => own.name === name);
    const known = team.known.map((name) => renamed('vessel', name)).filter(isForeign);
    return { ...team, known, vessels: team.vessels.map(reordered).map(led) };
  });
  return { ...after, teams, objectives: after.objectives.flatMap(followed), ...(events && { events }) };
}

/** In words, what an edit of the teams or the map took with it. */
export function storyLost(before: Scenario, after: Scenario): string[] {
  const objectives = before.objectives.length - after.objectives.length;
  const ofEvents = (before.events ?? []).flatMap(({ name, when, do: actions }) => {
    const now = after.events?.find((event) => event.name === name);
    const fewer = actions.length - (now?.do.length ?? actions.length);
    return [
      when && now && !now.when && `the condition of ${name}`,
      fewer > 0 && `${counted(fewer, 'action')} of ${name}`,
    ];
  });
  const places = new Set([...after.landmarks, ...placementsOf(after)].map(({ name }) => name));
  const ofCards = placementsOf(before).map(({ name, orders }) => {
    const { intent } = targetsOn(orders ?? {});
    const now = intent !== undefined && !places.has(intent) && findNamed(placementsOf(after), name);
    return now && !now.orders?.intent && `the order that steered ${name}`;
  });
  return [objectives > 0 && counted(objectives, 'objective'), ...ofEvents, ...ofCards].flatMap((lost) => lost || []);
}

export function withNewEvent(scenario: Scenario, wanted: string, actions: readonly Action[]): Scenario {
  const { events = [] } = scenario;
  const name = freeName(
    [...wanted]
      .slice(0, MAX_NAME_LENGTH - 4)
      .join('')
      .trim(),
    events,
  );
  return { ...scenario, events: [...events, { name, do: actions }] };
}
