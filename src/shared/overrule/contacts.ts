import type { Detection, Team, Track } from '../game/game';
import { ok, refuse, type Result } from '../result';
import { whole } from '../space/rounding';
import { chanceAt, detect, inNamingOrder } from '../turn/detection';
import { Draft } from '../turn/draft';
import { findTeam } from '../turn/orders';
import { isCurrent, sight } from '../turn/tracks';
import { inPlay, type Vessel } from '../vessels/vessel';
import type { OverruleOf } from './overrule';

const trackOf = (team: Team, vessel: string): Track | undefined => team.tracks.find((track) => track.vessel === vessel);

/** Takes vessels off a team's sheets. The names that it was told stay theirs. */
export function forget(draft: Draft, teamName: string, vessels: readonly string[]): void {
  const { tracks, reservedNames = [] } = draft.team(teamName);
  const dropped = tracks.filter(({ vessel }) => vessels.includes(vessel));
  if (dropped.length === 0) return;
  const kept = dropped
    .filter((track) => !track.ally && !reservedNames.some(({ vessel }) => vessel === track.vessel))
    .map(({ vessel, name }) => ({ vessel, name }));
  draft.changeTeam(teamName, {
    tracks: tracks.filter((track) => !dropped.includes(track)),
    reservedNames: [...reservedNames, ...kept],
  });
}

export function forgetEverywhere(draft: Draft, vessels: readonly string[]): void {
  for (const { name } of draft.game.teams) forget(draft, name, vessels);
  draft.set({ detection: draft.game.detection.filter(({ target }) => !vessels.includes(target)) });
}

/** Teams that hold a vessel see it as it now is, or their lasers would aim at a place that their sheets do not show. */
export function sightAgain(draft: Draft, name: string): void {
  for (const team of draft.game.teams) {
    const track = trackOf(team, name);
    if (track && isCurrent(track, draft.game.turn)) {
      sight(draft, team.name, [{ vessel: draft.vessel(name), plainly: false }]);
    }
  }
}

/** Makes the open turn's rolls by and for vessels that have just joined a team, and leaves all others alone. */
export function detectNewcomers(draft: Draft, newcomers: readonly string[]): void {
  const { game, dice } = draft;
  const trial = new Draft(game);
  detect(trial);
  const pair = ({ team, target }: Detection) => JSON.stringify([team, target]);
  const settled = new Set(game.detection.filter(({ detected, overruled }) => detected || overruled).map(pair));
  const rolls = trial.game.detection.filter(
    (roll) => (newcomers.includes(roll.observer) || newcomers.includes(roll.target)) && !settled.has(pair(roll)),
  );
  const rolled = new Set(rolls.map(pair));
  draft.set({ detection: [...game.detection.filter((roll) => !rolled.has(pair(roll))), ...rolls] });
  for (const team of game.teams) {
    const sighted = rolls
      .filter((roll) => roll.team === team.name && roll.detected)
      .map(({ target, range, reach }) => ({
        vessel: draft.vessel(target),
        plainly: chanceAt(whole(range), reach) === 100,
      }));
    if (sighted.length > 0) sight(draft, team.name, inNamingOrder(game, team, sighted, dice));
  }
}

export function overruleContact(draft: Draft, vessel: Vessel, change: OverruleOf<'contact'>): Result<string> {
  const found = findTeam(draft.game, change.team);
  if (!found.ok) return found;
  const team = found.value;
  const { name } = vessel;
  const { detected, lastTold } = change;
  const track = trackOf(team, name);
  const held = track !== undefined && isCurrent(track, draft.game.turn);
  if (vessel.team === team.name) return refuse('own-vessel', `${name} is ${team.name}'s own, and always known to it.`);
  if (!inPlay(vessel)) return refuse('not-in-play', `${name} is ${vessel.status}, and cannot be a contact.`);
  if (held === detected)
    return refuse('no-change', `${team.name} ${held ? 'already holds' : 'does not hold'} ${name}.`);

  if (detected) {
    sight(draft, team.name, [{ vessel, plainly: false }]);
  } else if (lastTold && lastTold.seen < draft.game.turn) {
    draft.changeTeam(team.name, {
      tracks: team.tracks.map((each) => (each === track ? { ...each, ...lastTold } : each)),
    });
  } else {
    forget(draft, team.name, [name]);
  }
  const overruled = (roll: Detection) =>
    roll.team === team.name && roll.target === name ? { ...roll, detected, overruled: true } : roll;
  draft.set({ detection: draft.game.detection.map(overruled) });
  return ok(detected ? `${team.name} detects ${name}.` : `${name} is hidden from ${team.name}.`);
}
