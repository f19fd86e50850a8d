import { findNamed } from '../../base/core/names';
import { headingText, positionText, vectorText } from '../../base/space/notation';
import { currentTracks } from '../../engine/turn/tracks';
import type { Game } from '../../model/game/game';
import { isScored, scoreOf } from '../../model/game/score';
import { cardText } from '../../model/orders/card-text';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, type Vessel } from '../../model/vessels/vessel';
import { keptCard } from '../../movement/planning/plan';
import { damageText } from '../../team/sheet/condition';

export interface Difference {
  /** A vessel, a team or an event. */
  readonly of: string;
  readonly figure: string;
  readonly was: string;
  readonly becomes: string;
}

function standingOrdersText(vessel: Vessel): string {
  const { name, guard, fuse, navigation } = vessel;
  const standing = { ...keptCard(vessel), guard, fuse, intent: navigation?.intent };
  return Object.values(standing).some(Boolean) ? cardText(standing, name) : 'none';
}

const FLIGHT: Record<string, (vessel: Vessel) => string> = {
  position: ({ position }) => positionText(position),
  vector: ({ velocity }) => vectorText(velocity),
  heading: ({ heading }) => headingText(heading),
  charge: ({ charge }) => String(charge),
  'reported energy': ({ reportedEnergy }) => String(reportedEnergy),
  damage: ({ parts }) => damageText(parts) || 'none',
  'standing orders': standingOrdersText,
};

function vesselDifferences(was: Vessel, becomes: Vessel | undefined): Difference[] {
  const of = was.name;
  const status = { of, figure: 'status', was: was.status, becomes: becomes?.status ?? 'not in the game' };
  // The figures of what is carried or gone only repeat its ship's, or no longer matter.
  if (!becomes || !inPlay(becomes)) return [status];
  const flight = Object.entries(FLIGHT).map(([figure, text]) => ({
    of,
    figure,
    was: text(was),
    becomes: text(becomes),
  }));
  return [status, ...flight];
}

function contactsText({ teams, turn }: Game, teamName: string): string {
  const team = findNamed(teams, teamName);
  const held = team ? currentTracks(team, turn).map(({ name }) => name) : [];
  return held.sort().join(', ') || 'none';
}

/** What a referee would see change in the truth, as it is printed. */
export function differences(before: Game, after: Game): Difference[] {
  const turnText = (turn?: number) => (turn === undefined ? 'not yet' : `turn ${turn}`);
  const row = (of: string, figure: string, read: (game: Game) => string) => ({
    of,
    figure,
    was: read(before),
    becomes: read(after),
  });
  return [
    ...(before.events ?? []).map(({ event }, index) =>
      row(event.name, 'event', ({ events }) => turnText(events?.[index]?.fired)),
    ),
    ...(isScored(before) ? before.teams : []).map(({ name }) =>
      row(name, 'points', (game) => `${scoreOf(game).find(({ team }) => team === name)?.points ?? 0}`),
    ),
    row('The game', 'winner', ({ ending }) => ending?.winner ?? 'none'),
    ...before.vessels.flatMap((vessel) => vesselDifferences(vessel, findVessel(after, vessel.name))),
    ...before.teams.map(({ name }) => row(name, 'contacts', (game) => contactsText(game, name))),
  ].filter(({ was, becomes }) => was !== becomes);
}
