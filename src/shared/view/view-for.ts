import { distinct } from '../base/core/lists';
import { oncePerObject } from '../base/core/memoised';
import { byCodePoint, findNamed, namesOf } from '../base/core/names';
import { present } from '../base/core/result';
import { fixFrom, printedVector } from '../base/space/direction';
import { endOf, positionAt, straightPath } from '../base/space/path';
import type { Vec } from '../base/space/vector';
import { unfiredLasers } from '../engine/turn/laser';
import { objectivesInForce } from '../engine/turn/objectives';
import { listedReports } from '../engine/turn/reports';
import { contactsDestroyed, currentTracks, isLost, reckonedPosition, sheetHeads } from '../engine/turn/tracks';
import type { ContactReport, Game, ObjectiveState, Team, Track } from '../model/game/game';
import { rulesFor } from '../model/rules/team-rules';
import { pointsLeft, type Allowance } from '../model/scenario/campaign';
import { alliesOf } from '../model/scenario/scenario';
import { isFor, objectiveText, type Objective } from '../model/scenario/story';
import { wordedNews } from '../model/team/news';
import type { Contact, LostContact, OwnObjective, OwnVessel, Sighting, TeamView } from '../model/team/team-view';
import { accelerations, fittingsOf, thrusterValue } from '../model/vessels/figures';
import { findVessel, isCommanded, massOf, vesselsOf } from '../model/vessels/fleet';
import { shortCodes } from '../model/vessels/short-codes';
import { inPlay, type Move, type Vessel } from '../model/vessels/vessel';
import { wordedWarning } from '../model/vessels/warning';
import { energyForLasers } from '../movement/energy/energy';
import { helmOf } from '../movement/helm/helms';
import { debriefOf } from './debrief';
import { publicCopy } from './public-fields';

/** A move that was cut short ends at an exact moment, which would give away the number of impulses. */
function withoutTiming(move: Move): Move {
  const { path } = move.flight;
  if (path.at(-1)?.at === 1) return move;
  return { ...move, flight: { ...move.flight, path: straightPath(positionAt(path, 0), endOf(path)) } };
}

function ownMove(move: Move) {
  const copy = withoutTiming(publicCopy.move(move));
  return { ...copy, warnings: copy.warnings.map(wordedWarning) };
}

// A vessel is copied field by field, so that a field added later stays secret until it is listed here.
function ownVessel(game: Game, vessel: Vessel, code: string): OwnVessel {
  const { rules } = game;
  const fittings = fittingsOf(vessel, rules);
  const mass = massOf(game, vessel);
  const commanded = isCommanded(game, vessel);
  const unfired = unfiredLasers(game, vessel);
  const ready = unfired.filter(({ readyAt }) => readyAt === 0).length;
  return {
    name: vessel.name,
    code,
    team: vessel.team,
    kind: vessel.kind,
    design: vessel.design,
    status: vessel.status,
    ship: vessel.ship,
    commanded,
    position: vessel.position,
    velocity: vessel.velocity,
    heading: publicCopy.direction(vessel.heading),
    parts: publicCopy.parts(vessel.parts),
    mass,
    thrusterValue: thrusterValue(fittings.working, mass),
    acceleration: accelerations(fittings.thrusts, mass),
    charge: vessel.charge,
    batteryCapacity: fittings.battery,
    reactorCapacity: fittings.reactor,
    energyForLasers: commanded ? energyForLasers(fittings, vessel) : 0,
    lasersReady: commanded ? ready : 0,
    lasersRecharging: unfired.length - ready,
    reportedEnergy: vessel.reportedEnergy,
    unpoweredTurns: vessel.unpoweredTurns,
    spent: publicCopy.spent(vessel.spent),
    arrives: vessel.arrives,
    transponder: vessel.transponder,
    helmState: vessel.helmState && publicCopy.helmState(vessel.helmState),
    helmFigures: helmOf(vessel, rules).figures(vessel, rules),
    card: vessel.card && publicCopy.card(vessel.card),
    guard: vessel.guard && publicCopy.guard(vessel.guard),
    fuse: vessel.fuse && publicCopy.fuse(vessel.fuse),
    navigation: vessel.navigation && publicCopy.navigation(vessel.navigation),
    lastMove: vessel.lastMove && ownMove(vessel.lastMove),
  };
}

const toldObjective = oncePerObject((objective: Objective) => ({
  ...publicCopy.objective(objective),
  text: objectiveText(objective),
}));

function ownObjective(game: Game, team: Team, { objective, reachedBy }: ObjectiveState): OwnObjective {
  const told = toldObjective(objective);
  // A team can work out for itself how near its ships came to a landmark, but not to another team's vessel.
  const isPlain = 'reach' in objective && objective.points !== undefined && findNamed(game.landmarks, objective.reach);
  return isPlain
    ? { ...told, reachedBy: reachedBy.filter((name) => findVessel(game, name)?.team === team.name) }
    : told;
}

/** Control may have taken away a ship that it lists. What was spent on that stays spent. */
function ownAllowance(allowance: Allowance, own: readonly Vessel[]): Allowance {
  const isOwn = ({ name }: { name: string }) => findNamed(own, name) !== undefined;
  const gone = allowance.ships.filter((ship) => !isOwn(ship));
  return publicCopy.allowance({
    points: pointsLeft({ ...allowance, ships: gone }),
    ships: allowance.ships.filter(isOwn),
  });
}

function observersOf(game: Game, team: Team, heads: readonly Vessel[]): Vessel[] {
  return [...heads, ...vesselsOf(game, team.name).filter((vessel) => inPlay(vessel) && !heads.includes(vessel))];
}

const sightingsFrom =
  (observers: readonly Vessel[]) =>
  (position: Vec): Sighting[] =>
    observers.map((vessel) => {
      const { range, bearing, elevation } = fixFrom(vessel.position, position);
      return { from: vessel.name, range, bearing, elevation };
    });

function contactOf(track: Track, turn: number, sightingsOf: (position: Vec) => Sighting[]): Contact {
  const { name, ally, transponder, kind, since, estimate, position } = track;
  const vector = publicCopy.vector(track.vector);
  return {
    name,
    ally,
    transponder,
    kind,
    vector,
    isNew: since === turn,
    position: estimate,
    sightings: sightingsOf(position),
  };
}

const nearestFirst = <T extends { name: string; sightings: readonly Sighting[] }>(items: T[]): T[] =>
  items.sort((a, b) => (a.sightings[0]?.range ?? 0) - (b.sightings[0]?.range ?? 0) || byCodePoint(a.name, b.name));

/** This is the only way from the truth to a team. It builds from what the team knows, and never by deleting secrets. */
export function viewFor(game: Game, teamName: string): TeamView {
  const team = present(findNamed(game.teams, teamName), `team ${teamName}`);
  const { turn, rules } = game;
  const own = vesselsOf(game, team.name);
  const codes = shortCodes(own);
  const heads = sheetHeads(game, team);
  const sightingsOf = sightingsFrom(observersOf(game, team, heads));
  const contacts = currentTracks(team, turn).map((track) => contactOf(track, turn, sightingsOf));
  const reckoned = (track: Track | ContactReport): LostContact => {
    const { name, ally, transponder, kind, seen, blasted } = track;
    const vector = publicCopy.vector(track.vector);
    const position = reckonedPosition(track, turn);
    return {
      name,
      ally,
      transponder,
      kind,
      vector,
      lastSeen: seen,
      blasted,
      position,
      sightings: sightingsOf(position),
    };
  };
  const lost = team.tracks.filter((track) => isLost(track, game)).map(reckoned);
  const reported = listedReports(game, team).map((report) => ({ ...reckoned(report), by: report.by }));
  const destroyed = namesOf(contactsDestroyed(team));
  const designCalled = (name: string) => game.designs.find((design) => design.name === name);
  const flown = distinct(own.map(({ design }) => design));
  // What a ship was built to carry is among them, even if it starts without it.
  const designNames = distinct([...flown, ...flown.flatMap((name) => designCalled(name)?.carries ?? [])]);

  return {
    game: game.name,
    turn,
    team: team.name,
    side: team.side,
    colour: team.colour,
    briefing: team.briefing,
    officers: team.officers.map(publicCopy.officer),
    allies: alliesOf(game, team),
    neutral: team.neutral,
    budget: team.budget ?? game.budget,
    // The House figures are public, and every team gets them in its rules reference.
    rules: rulesFor(rules, team),
    table: game.table && publicCopy.table(game.table),
    designs: designNames
      .map(designCalled)
      .filter((design) => design !== undefined)
      .map(publicCopy.design),
    objectives: objectivesInForce(game)
      .filter(({ objective }) => isFor(objective, team))
      .map((state) => ownObjective(game, team, state)),
    ...(game.endsAfter !== undefined && { endsAfter: game.endsAfter }),
    ...(game.campaign && { battle: game.campaign.battles.length + 1 }),
    ...(team.allowance && turn === 1 && { allowance: ownAllowance(team.allowance, own) }),
    vessels: own.map((vessel) => ownVessel(game, vessel, codes.get(vessel.name) ?? '')),
    sheets: heads.map(({ name }) => name),
    contacts: nearestFirst(contacts),
    lost: nearestFirst(lost),
    reported: nearestFirst(reported),
    ...(destroyed.length > 0 && { destroyed }),
    landmarks: game.landmarks.map(({ name, position, radius }) => ({
      name,
      position,
      ...(radius && { radius }),
      sightings: sightingsOf(position),
    })),
    news: team.news.map((news) => wordedNews(publicCopy.news(news))),
    ending: game.ending && (game.ending.winner === undefined ? {} : { winner: game.ending.winner }),
    ...(game.ending && { debrief: debriefOf(game) }),
  };
}

/** For the briefing pack: the `first` turn's view, in which the only contacts are the side's ships, detected or not. */
export function startingView(first: Game, teamName: string): TeamView {
  const view = viewFor(first, teamName);
  const sightingsOf = sightingsFrom(first.vessels.filter(({ name }) => view.sheets.includes(name)));
  const contacts = first.vessels
    .filter((vessel) => view.allies.includes(vessel.team) && vessel.kind === 'ship' && inPlay(vessel))
    .map(({ name, kind, position, velocity }): Contact => {
      return {
        name,
        ally: true,
        kind,
        vector: printedVector(velocity),
        isNew: false,
        position,
        sightings: sightingsOf(position),
      };
    });
  return { ...view, contacts, lost: [], reported: [] };
}

/** The contacts on this turn's sheet that the team has since been told were destroyed, as that sheet gave them. */
export function destroyedContacts(game: Game, teamName: string): Contact[] {
  const team = present(findNamed(game.teams, teamName), `team ${teamName}`);
  const sightingsOf = sightingsFrom(observersOf(game, team, sheetHeads(game, team)));
  return team.tracks
    .filter(({ seen, destroyed }) => destroyed && seen === game.turn)
    .map((track) => contactOf(track, game.turn, sightingsOf));
}
