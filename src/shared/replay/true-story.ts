import type { TurnRecord } from '../game/events';
import type { Game } from '../game/game';
import { present } from '../result';
import { objectiveText } from '../turn/objectives';
import { isCurrent } from '../turn/tracks';
import { INK } from './plot';
import type { Actor, Story } from './story';
import { trueBeats } from './true-beats';
import { vesselSteps } from './vessel-steps';

/** The indexes of the teams that hold each vessel. */
function holders({ teams, turn }: Game): Map<string, number[]> {
  const held = new Map<string, number[]>();
  teams.forEach(({ tracks }, team) => {
    for (const track of tracks) {
      if (!isCurrent(track, turn)) continue;
      const others = held.get(track.vessel);
      if (others) others.push(team);
      else held.set(track.vessel, [team]);
    }
  });
  return held;
}

function actorsOf(games: readonly Game[], last: Game): Actor[] {
  const rosters = games.map(({ vessels }) => new Map(vessels.map((vessel) => [vessel.name, vessel])));
  const held = games.map(holders);
  const aliases = last.teams.map(({ tracks }) => new Map(tracks.map(({ vessel, name }) => [vessel, name])));
  // Control may add or take away a vessel in any turn.
  const everyone = new Map(rosters.flatMap((roster) => [...roster]));
  return [...everyone.values()].map(({ name, kind, team: teamName }) => {
    const team = last.teams.findIndex((other) => other.name === teamName);
    const steps = vesselSteps(rosters.map((roster) => roster.get(name))).map((step, index) => {
      const seenBy = held[index]?.get(name);
      return step && seenBy ? { ...step, seenBy } : step;
    });
    const colour = last.teams[team]?.colour ?? INK.plain;
    return { name, colour, team, kind, aliases: aliases.map((names) => names.get(name) ?? null), steps };
  });
}

/** What really happened, from turn 1 to the open turn. */
export function trueStory(record: readonly TurnRecord[]): Story {
  const games = record.map(({ opened }) => opened);
  const last = present(games.at(-1), 'turn to replay');
  const actors = actorsOf(games, last);
  const metNow = (side: string, text: string): boolean =>
    record.at(-1)?.events.some((event) => event.type === 'objective' && event.side === side && event.text === text) ??
    false;
  return {
    game: last.name,
    turns: games.length,
    teams: last.teams.map(({ name, side, colour }) => ({ name, side, colour })),
    actors,
    beats: trueBeats(record, actors),
    landmarks: last.landmarks,
    objectives: last.objectives.map(({ objective, met }) => {
      const text = objectiveText(objective);
      return { side: objective.side, text, met: met ?? (metNow(objective.side, text) ? last.turn : undefined) };
    }),
    table: last.table,
    blast: last.rules.blast,
    perScan: last.rules.sensors.perScan,
  };
}
