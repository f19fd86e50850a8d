import { didYouMean, findNamed } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import type { Placed } from '../../base/text/shapes';
import { quoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import type { Landmark, Objective, ScenarioTeam } from '../../model/scenario/scenario';
import { findSide, sidesOf } from '../../model/scenario/sides';
import type { WrittenObjective } from './file-shape';

function readSide({ value, place }: Placed<string>, teams: readonly ScenarioTeam[]): Result<string> {
  const side = findSide(teams, value);
  if (side) return ok(side);
  const sides = sidesOf(teams);
  const team = findNamed(teams, value);
  const hint = team
    ? ` The team ${team.name} is on the side ${team.side}.`
    : didYouMean(value, sides) || ` The sides are ${listed(sides)}.`;
  return refuse('unknown-side', `There is no side ${quoted(value)}.${hint}`, place);
}

export function readObjective(
  { value: written, place }: Placed<WrittenObjective>,
  teams: readonly ScenarioTeam[],
  landmarks: readonly Landmark[],
): Result<Objective> {
  const { destroy, reach, within, ships, holdUntil } = written;
  const wrong = (message: string) => refuse('bad-objective', message, place);
  const read = readSide(written.side, teams);
  if (!read.ok) return read;
  const side = read.value;
  if ([destroy, reach, holdUntil].filter(Boolean).length !== 1) {
    return wrong('An objective has exactly one of destroy, reach and holdUntil.');
  }
  if (!reach && (within ?? ships) !== undefined) return wrong('within and ships go only with reach.');
  if (destroy) {
    const enemy = readSide(destroy, teams);
    if (!enemy.ok) return enemy;
    return enemy.value === side
      ? wrong(`${side} cannot be set to destroy itself.`)
      : ok({ side, destroy: enemy.value });
  }
  if (!reach) return ok({ side, holdUntil: holdUntil ?? 1 });
  const landmark = findNamed(landmarks, reach.value);
  if (!landmark) {
    const names = landmarks.map(({ name }) => name);
    const message = `There is no landmark ${quoted(reach.value)}.${didYouMean(reach.value, names)}`;
    return refuse('unknown-landmark', message, reach.place);
  }
  if (within === undefined) return wrong(`To reach ${landmark.name} needs "within", the range in k that counts.`);
  return ok({ side, reach: landmark.name, within, ships: ships ?? 1 });
}
