import { bodiesOf, bodyBetween } from '../../base/space/bodies';
import { along, fixFrom, printedVector, type Fix } from '../../base/space/direction';
import { add, addScaled, closestApproach, length, subtract, ZERO, type Vec } from '../../base/space/vector';
import { findNamed } from '../../base/core/names';
import type { ContactReport, Game, Team, Track } from '../../model/game/game';
import { contactKey, contactName } from '../../model/names/contact-names';
import type { NewsOf } from '../../model/team/news';
import { vesselsOf } from '../../model/vessels/fleet';
import { inPlay, isGone, type Trajectory, type Vessel } from '../../model/vessels/vessel';
import type { GameDraft } from './draft';

export const isCurrent = (track: Track, turn: number): boolean => track.seen === turn && !track.destroyed;

export const currentTracks = ({ tracks }: Team, turn: number): Track[] =>
  tracks.filter((track) => isCurrent(track, turn));

/** `vessel` is the real name. `findTrack` takes the team's contact name. */
export const trackOf = ({ tracks }: Team, vessel: string): Track | undefined =>
  tracks.find((track) => track.vessel === vessel);

export function holds(team: Team, vessel: string, turn: number): boolean {
  const track = trackOf(team, vessel);
  return track !== undefined && isCurrent(track, turn);
}

/** The last figures of a track or of a report. */
export type LastSeen = Pick<Track, 'seen' | 'estimate' | 'vector' | 'kind' | 'destroyed' | 'blasted'>;

/** It is on the sheet, as current, lost or reported. */
export const isListed = ({ seen, destroyed }: Pick<LastSeen, 'seen' | 'destroyed'>, { turn, rules }: Game): boolean =>
  !destroyed && turn - seen <= rules.sensors.lostTurns;

export const isLost = (track: LastSeen, game: Game): boolean => track.seen < game.turn && isListed(track, game);

export const reckonedPosition = ({ estimate, vector, seen }: LastSeen, turn: number): Vec =>
  add(estimate, along(vector, vector.speed * (turn - Math.max(1, seen))));

export const reckonedTrajectory = (track: LastSeen, turn: number): Trajectory => ({
  position: reckonedPosition(track, turn),
  velocity: along(track.vector, track.vector.speed),
});

export function findByName<T extends { name: string }>(contacts: readonly T[], name: string): T | undefined {
  const exact = contacts.find((contact) => contact.name === name);
  if (exact) return exact;
  const key = contactKey(name);
  return contacts.find((contact) => contactKey(contact.name) === key);
}

export const findTrack = ({ tracks }: Team, name: string): Track | undefined => findByName(tracks, name);

/** The contacts that the team has been told were destroyed: those that it held, and those that an ally had reported. */
export function contactsDestroyed({ tracks, reports = [] }: Team): (Track | ContactReport)[] {
  const reported = reports.filter(({ destroyed, name }) => destroyed && !findByName(tracks, name));
  return [...tracks.filter(({ destroyed }) => destroyed), ...reported];
}

/** The team's name for the contact, if it is one of those. */
export function destroyedContact({ teams }: Game, team: string, name: string): string | undefined {
  const holder = findNamed(teams, team);
  return holder && findByName(contactsDestroyed(holder), name)?.name;
}

/** Each of these vessels heads one of the team's sheets. A ship that is gone gets one last sheet. */
export function sheetHeads(game: Game, team: Team): Vessel[] {
  const own = vesselsOf(game, team.name);
  const inNews = ({ name }: Vessel): boolean => team.news.some((news) => 'vessel' in news && news.vessel === name);
  const ships = own.filter((vessel) => vessel.kind === 'ship' && (!isGone(vessel) || inNews(vessel)));
  const placed = own.filter(({ ship }) => !ship);
  const heads = ships.length > 0 ? ships : [placed.find(inPlay) ?? own[0]].filter((head) => head !== undefined);
  return [...heads.filter(inPlay), ...heads.filter((head) => !inPlay(head))];
}

/** The position is rebuilt from the rounded fix, so that it tells a team no more than its sheet does. */
function estimateFrom(origin: Vec, position: Vec): Vec {
  const fix = fixFrom(origin, position);
  return add(origin, along(fix, fix.range));
}

/** Gives out a team's contact names: the one reserved under a key, or else the next. `used` is its new `namesUsed`. */
export function namer({ reservedNames, namesUsed }: Team) {
  const reserved = new Map(reservedNames?.map(({ vessel, name }) => [vessel, name]));
  const taken = new Set(reserved.values());
  const next = (): string => {
    while (taken.has(contactName(namesUsed))) namesUsed++;
    return contactName(namesUsed++);
  };
  return { nameFor: (key: string): string => reserved.get(key) ?? next(), used: () => namesUsed };
}

export interface DetectedVessel {
  readonly vessel: Vessel;
  /** A team is told the kind when its chance was 100 before the bonus for tracking. */
  readonly kindKnown: boolean;
}

/**
 * Puts vessels on a team's sheet for the open turn, naming new ones in the order given.
 * With `seen` 0 they are known only from the briefing.
 */
export function sight(
  draft: GameDraft,
  teamName: string,
  sighted: readonly DetectedVessel[],
  seen = draft.game.turn,
): void {
  const { game } = draft;
  const team = draft.team(teamName);
  const origin = sheetHeads(game, team)[0]?.position ?? ZERO;
  const allies = new Set(game.teams.filter(({ side }) => side === team.side).map(({ name }) => name));
  const tracks = new Map(team.tracks.map((track) => [track.vessel, track]));
  const names = namer(team);
  for (const { vessel, kindKnown } of sighted) {
    const earlier = tracks.get(vessel.name);
    const ally = allies.has(vessel.team);
    const lettered = earlier && !earlier.ally ? earlier.name : undefined;
    const transponder = vessel.transponder && !ally ? (earlier?.transponder ?? 'trusted') : undefined;
    const name = ally || transponder ? vessel.name : (lettered ?? names.nameFor(vessel.name));
    const held = earlier !== undefined && earlier.seen > 0 && earlier.seen >= seen - 1;
    tracks.set(vessel.name, {
      vessel: vessel.name,
      name,
      ally,
      transponder,
      kind: ally || kindKnown || earlier?.kind ? vessel.kind : undefined,
      seen,
      since: held ? earlier.since : seen,
      position: vessel.position,
      estimate: estimateFrom(origin, vessel.position),
      vector: printedVector(vessel.velocity),
    });
    if (seen > 0 && !earlier?.seen) draft.emit({ type: 'contact', team: teamName, vessel: vessel.name, name });
  }
  draft.changeTeam(teamName, { tracks: [...tracks.values()], namesUsed: names.used() });
}

/**
 * Marks the lost and reported contacts that were reckoned to be where a flash destroyed everything. Only the team's own figures are
 * used, so the mark tells it nothing new. A known ship is never marked, since it may have steered anywhere.
 */
export function noteFlash(draft: GameDraft, observer: Vessel, flash: Fix, duringMove: boolean): void {
  const { game } = draft;
  const { tracks, reports } = draft.team(observer.team);
  const unheld: LastSeen[] = [
    ...tracks.filter((track) => isLost(track, game)),
    ...(reports ?? []).filter((report) => isListed(report, game)),
  ];
  if (unheld.length === 0) return;
  const centre = add(observer.position, along(flash, flash.range));
  const relative = ({ position, velocity }: Trajectory) => ({
    offset: subtract(position, centre),
    drift: subtract(velocity, observer.velocity),
  });
  const reckoned = (track: LastSeen) => relative(reckonedTrajectory(track, game.turn));
  const small = [...unheld, ...tracks.filter((track) => isCurrent(track, game.turn))].filter(
    ({ kind }) => kind !== 'ship',
  );
  const own = vesselsOf(game, observer.team).filter((vessel) => vessel.kind === 'torpedo' && inPlay(vessel));
  const { destroyRange } = game.rules.blast;
  // A team is not told when in the move a flash came, so it takes the first moment at which anything would explain it.
  const moments = [...small.map(reckoned), ...own.map(relative)]
    .map(({ offset, drift }) => closestApproach(offset, drift, duringMove ? 1 : 0))
    .filter(({ range }) => range <= destroyRange)
    .map(({ at }) => at);
  if (moments.length === 0) return;
  const moment = Math.min(...moments);
  const struck = small.filter((track) => {
    if (!unheld.includes(track)) return false;
    const { offset, drift } = reckoned(track);
    const [flashed, gap] = [addScaled(centre, observer.velocity, moment), addScaled(offset, drift, moment)];
    return length(gap) <= destroyRange && !bodyBetween(bodiesOf(game), flashed, add(flashed, gap));
  });
  if (struck.length === 0) return;
  const marked = <T extends LastSeen>(track: T): T => (struck.includes(track) ? { ...track, blasted: true } : track);
  draft.changeTeam(observer.team, { tracks: tracks.map(marked), ...(reports && { reports: reports.map(marked) }) });
}

/** The teams that hold the vessel as it fires or releases stop trusting its transponder. The others never learn of it. */
export function giveAway(draft: GameDraft, { name, transponder }: Vessel, deed: NewsOf<'hostile'>['deed']): void {
  if (!transponder) return;
  const { teams, turn } = draft.game;
  for (const team of teams) {
    const held = trackOf(team, name);
    if (held?.transponder !== 'trusted' || !isCurrent(held, turn)) continue;
    const tracks = team.tracks.map((track): Track => (track === held ? { ...track, transponder: 'hostile' } : track));
    draft.changeTeam(team.name, { tracks });
    draft.tell(team.name, { type: 'hostile', contact: held.name, deed });
    draft.emit({ type: 'hostile', team: team.name, vessel: name });
  }
}

export function tellOfLosses(draft: GameDraft, destroyed: readonly string[]): void {
  if (destroyed.length === 0) return;
  const { teams, turn } = draft.game;
  for (const team of teams) {
    // News follows the order of the team's tracks, because the order of destruction would hint at true ranges.
    const held = currentTracks(team, turn).filter(({ vessel }) => destroyed.includes(vessel));
    if (held.length === 0) continue;
    const tracks = team.tracks.map((track) => (held.includes(track) ? { ...track, destroyed: true } : track));
    draft.changeTeam(team.name, { tracks });
    for (const { name } of held) draft.tell(team.name, { type: 'contact-destroyed', contact: name });
  }
}
