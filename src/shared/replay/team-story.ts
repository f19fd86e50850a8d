import { present } from '../result';
import type { TeamView } from '../view/team-view';
import { contactColour, contactVelocity } from './fleet-plot';
import { coarse, type Actor, type Step, type Story } from './story';
import { teamBeats } from './team-beats';
import { vesselSteps } from './vessel-steps';

function ownActors(views: readonly TeamView[]): Actor[] {
  const rosters = views.map(({ vessels }) => new Map(vessels.map((vessel) => [vessel.name, vessel])));
  const { colour } = present(views.at(-1), 'view');
  return [...new Map(rosters.flatMap((roster) => [...roster])).values()].map(({ name, kind }) => ({
    name,
    colour,
    team: 0,
    kind,
    steps: vesselSteps(rosters.map((roster) => roster.get(name))),
  }));
}

function contactActors(views: readonly TeamView[]): Actor[] {
  const actors = new Map<string, Actor & { steps: (Step | null)[] }>();
  views.forEach(({ contacts, lost }, index) => {
    for (const contact of [...contacts, ...lost]) {
      const { name, kind } = contact;
      const actor = actors.get(name) ?? { name, colour: contactColour(contact), steps: views.map(() => null) };
      actor.steps[index] = {
        // Printed figures place a contact to half a k at best.
        position: coarse(contact.position, 10),
        velocity: coarse(contactVelocity(contact), 10),
        ...(kind && { kind }),
        ...('lastSeen' in contact && { state: 'lost' }),
      };
      actors.set(name, actor);
    }
  });
  return [...actors.values()];
}

/**
 * What one team knew, made from nothing but its views: one as each turn opened, and the present one, which adds what
 * it has been told in the open turn.
 */
export function teamStory(views: readonly TeamView[], now: TeamView): Story {
  const actors = [...ownActors(views), ...contactActors(views)];
  return {
    game: now.game,
    team: now.team,
    turns: views.length,
    teams: [{ name: now.team, side: now.side, colour: now.colour }],
    actors,
    beats: views.flatMap((view, index) => teamBeats(view, views[index + 1] ?? now, actors)),
    landmarks: now.landmarks.map(({ name, position }) => ({ name, position })),
    objectives: now.objectives.map(({ side, text }) => ({ side, text })),
    table: now.table,
    blast: now.rules.blast,
    perScan: now.rules.sensors.perScan,
  };
}
