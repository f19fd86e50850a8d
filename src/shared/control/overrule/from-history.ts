import { distinct } from '../../base/core/lists';
import { findNamed, nameKey } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import { strikesIn, type GameEvent, type Hit, type Strike } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import type { LastTold, Overrule } from '../../model/game/overrule';
import { nameAboard } from '../../model/names/vessel-names';
import { rowOf, partLabels } from '../../model/vessels/figures';
import { findVessel } from '../../model/vessels/fleet';
import { isGone, type Vessel } from '../../model/vessels/vessel';

export interface OverruleContext {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  /** This is the game as the previous turn opened. */
  readonly previous?: Game;
}

const stillGone = (game: Game, name: string): boolean => {
  const vessel = findVessel(game, name);
  return vessel !== undefined && isGone(vessel);
};

function lostWith({ game, events }: OverruleContext, ship: string): string[] {
  const causes = new Map(events.flatMap((event) => (event.type === 'loss' ? [[event.vessel, event] as const] : [])));
  return [...causes.values()]
    .filter(({ vessel, cause, by }) => cause === 'carrier' && by === ship && stillGone(game, vessel))
    .map(({ vessel }) => vessel);
}

/** A vessel comes back with what it carried, and goes back aboard if it was never released. */
export function restoreOverrule(past: OverruleContext, { name, ship }: Vessel): Overrule {
  const released = past.events.some((event) => event.type === 'release' && event.vessel === name);
  return { type: 'restore', vessel: name, aboard: ship && !released ? [name] : lostWith(past, name) };
}

/** A hit stands if its harm has not been repaired since. */
function stands(game: Game, vessel: Vessel, { on, part, outcome }: Hit): boolean {
  if (outcome === 'missed') return false;
  if (part === undefined) return stillGone(game, on);
  const state = vessel.parts[part]?.state ?? 'working';
  return state === 'wrecked' || state === outcome;
}

/** Takes back the latest shot or blast that harmed a vessel, or only its latest hit `on` one part or carried vessel. */
export function hitOverrule(past: OverruleContext, vessel: Vessel, on?: string): Result<Overrule> {
  const { game, events } = past;
  const { name } = vessel;
  const labels = partLabels(vessel);
  const isMeant = (hit: Hit): boolean =>
    on === undefined ||
    [hit.on, nameAboard(hit.on, name), labels[hit.part ?? -1] ?? ''].map(nameKey).includes(nameKey(on));
  const standing = ({ hits }: Strike) => hits.filter((hit) => stands(game, vessel, hit) && isMeant(hit));
  const outright = ({ hits, destroyed }: Strike) => destroyed && hits.length === 0 && isGone(vessel) && !on;
  const strike = events
    .flatMap(strikesIn)
    .findLast((each) => each.vessel === name && (outright(each) || standing(each).length > 0));
  if (!strike) return refuse('no-hit', `There is no hit on ${on ? `${name}'s ${on}` : name} to take back.`);
  if (outright(strike)) return ok(restoreOverrule(past, vessel));

  const spared = on === undefined ? standing(strike) : standing(strike).slice(-1);
  const parts = spared.flatMap(({ part }) => part ?? []);
  const stillHit = strike.hits.filter((hit) => hit.outcome === 'destroyed' && !spared.includes(hit));
  const savesCore = vessel.parts.some((part, index) => parts.includes(index) && rowOf(part, game.rules).core);
  const aboard = [
    ...spared.filter(({ part }) => part === undefined).map((hit) => hit.on),
    ...(savesCore ? lostWith(past, name).filter((carried) => !stillHit.some((hit) => hit.on === carried)) : []),
  ];
  return ok({ type: 'hit', vessel: name, parts, aboard: distinct(aboard) });
}

export function lastTold({ previous }: OverruleContext, team: string, vessel: string): LastTold | undefined {
  const track = findNamed(previous?.teams ?? [], team)?.tracks.find((each) => each.vessel === vessel);
  if (!track) return undefined;
  const { seen, since, position, estimate, vector } = track;
  return { seen, since, position, estimate, vector };
}
