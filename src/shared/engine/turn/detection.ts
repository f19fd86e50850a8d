import { tieBreak, type Dice } from '../../base/core/dice';
import { memoised } from '../../base/core/memoised';
import { byCodePoint } from '../../base/core/names';
import { bodiesOf, bodyBetween } from '../../base/space/bodies';
import { whole } from '../../base/space/rounding';
import { distance } from '../../base/space/vector';
import type { Detection, Game, Team } from '../../model/game/game';
import { isObserver, vesselsOf } from '../../model/vessels/fleet';
import { inPlay, type Vessel } from '../../model/vessels/vessel';
import { chanceAt, reachOf } from '../../movement/vessels/reach';
import type { GameDraft } from './draft';
import { sheetHeads, sight, type DetectedVessel } from './tracks';

interface Target {
  readonly vessel: Vessel;
  readonly passiveReach: number;
}

type Roll = DetectedVessel & { readonly detection: Detection };

function rollFor(game: Game, team: Team, targets: readonly Target[], dice: Dice): Roll[] {
  const { perScan, tracking } = game.rules.sensors;
  const observers = vesselsOf(game, team.name)
    .filter((vessel) => isObserver(game, vessel))
    .map(({ name, position, lastMove }) => ({ name, position, boost: perScan * (lastMove?.energy.scan ?? 0) }));
  const held = new Set(
    team.tracks.filter(({ seen }) => seen > 0 && seen === game.turn - 1).map(({ vessel }) => vessel),
  );
  const bodies = bodiesOf(game);
  const rolls: Roll[] = [];
  for (const { vessel, passiveReach } of targets) {
    if (vessel.team === team.name) continue;
    let best: { observer: string; range: number; reach: number; chance: number } | undefined;
    for (const { name, position, boost } of observers) {
      const range = distance(position, vessel.position);
      const reach = passiveReach + boost;
      // Most pairs in a large game are far beyond any chance, and need no rounding.
      if (range > 1.5 * reach + 1) continue;
      const chance = chanceAt(whole(range), reach);
      const better = chance > (best?.chance ?? 0) || (chance === best?.chance && range < best.range);
      if (better && !bodyBetween(bodies, position, vessel.position)) best = { observer: name, range, reach, chance };
    }
    if (!best) continue;
    const tracked = held.has(vessel.name);
    const chance = Math.min(100, best.chance + (tracked ? tracking : 0));
    const roll = dice(100, 'detection', team.name, vessel.name);
    const { observer, range, reach } = best;
    const detected = roll <= chance;
    const detection = { team: team.name, observer, target: vessel.name, range, reach, chance, tracked, roll, detected };
    rolls.push({ vessel, kindKnown: best.chance === 100, detection });
  }
  return rolls;
}

/** New contacts are named by printed range from the team's nearest working sensors, with dice for ties. */
export function inNamingOrder(
  game: Game,
  team: Team,
  sighted: readonly DetectedVessel[],
  dice: Dice,
): DetectedVessel[] {
  const named = new Set(team.tracks.map(({ vessel }) => vessel));
  if (sighted.every(({ vessel }) => named.has(vessel.name))) return [...sighted];
  const sensors = vesselsOf(game, team.name).filter((vessel) => isObserver(game, vessel));
  const origins = sensors.length > 0 ? sensors : sheetHeads(game, team);
  const tieOf = memoised((name: string) => tieBreak(dice, 'naming', team.name, name));
  const fresh = sighted
    .filter(({ vessel }) => !named.has(vessel.name))
    .map((contact) => ({
      contact,
      range: Math.min(...origins.map(({ position }) => whole(distance(position, contact.vessel.position)))),
      name: contact.vessel.name,
    }))
    .sort((a, b) => a.range - b.range || tieOf(a.name) - tieOf(b.name) || byCodePoint(a.name, b.name));
  return [...sighted.filter(({ vessel }) => named.has(vessel.name)), ...fresh.map(({ contact }) => contact)];
}

/** With `shareContacts: side`, a team holds whatever any ally detected, and its allies' own vessels. */
function pooled(game: Game, team: Team, found: ReadonlyMap<string, readonly DetectedVessel[]>): DetectedVessel[] {
  const pool = new Map<string, DetectedVessel>();
  for (const ally of game.teams.filter(({ side }) => side === team.side)) {
    const own = vesselsOf(game, ally.name).filter(inPlay);
    for (const contact of [...(found.get(ally.name) ?? []), ...own.map((vessel) => ({ vessel, kindKnown: true }))]) {
      const { name, team: owner } = contact.vessel;
      if (owner !== team.name && !pool.get(name)?.kindKnown) pool.set(name, contact);
    }
  }
  return [...pool.values()];
}

function rollAll(game: Game, dice: Dice): Roll[][] {
  const targets = game.vessels
    .filter(inPlay)
    .map((vessel) => ({ vessel, passiveReach: reachOf(vessel, 0, game.rules) }));
  return game.teams.map((team) => rollFor(game, team, targets, dice));
}

function sightings(game: Game, rolls: readonly (readonly Roll[])[]): (team: Team) => readonly DetectedVessel[] {
  const found = new Map(
    game.teams.map(({ name }, index) => [name, rolls[index]?.filter(({ detection }) => detection.detected) ?? []]),
  );
  return (team) => (game.rules.shareContacts === 'side' ? pooled(game, team, found) : (found.get(team.name) ?? []));
}

export function detect(draft: GameDraft): void {
  const { game, dice } = draft;
  const rolls = rollAll(game, dice);
  const seenBy = sightings(game, rolls);
  for (const team of game.teams) sight(draft, team.name, inNamingOrder(game, team, seenBy(team), dice));
  draft.set({ detection: rolls.flat().map(({ detection }) => detection) });
}

const pairOf = ({ team, target }: Detection): string => JSON.stringify([team, target]);

/** Makes the open turn's rolls by and for vessels that have just joined a team, and leaves all others alone. */
export function detectNewcomers(draft: GameDraft, newcomers: readonly string[]): void {
  const { game, dice } = draft;
  const settled = new Set(game.detection.filter(({ detected, overruled }) => detected || overruled).map(pairOf));
  const isDue = ({ detection }: Roll): boolean =>
    (newcomers.includes(detection.observer) || newcomers.includes(detection.target)) && !settled.has(pairOf(detection));
  const rolls = rollAll(game, dice).map((made) => made.filter(isDue));
  const fresh = rolls.flat().map(({ detection }) => detection);
  const replaced = new Set(fresh.map(pairOf));
  draft.set({ detection: [...game.detection.filter((old) => !replaced.has(pairOf(old))), ...fresh] });

  const seenBy = sightings(game, rolls);
  for (const team of game.teams) {
    const isHidden = (name: string): boolean =>
      game.detection.some((old) => old.team === team.name && old.target === name && old.overruled && !old.detected);
    const sighted = seenBy(team).filter(({ vessel }) => !isHidden(vessel.name));
    if (sighted.length > 0) sight(draft, team.name, inNamingOrder(game, team, sighted, dice));
  }
}
