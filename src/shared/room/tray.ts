import { vesselsOf } from '../vessels/fleet';
import type { Fleet } from '../vessels/vessel';
import type { Room } from './room';

export type TrayState = 'in' | 'missing' | 'queried';

/**
 * Whether a team's cards are in, as the whole room may know it. One card is enough, and a team with nothing left to
 * order stays missing until it is marked, since either a count or an exception would tell others of its losses.
 */
export function publicTrayState(fleet: Fleet, room: Room, team: string): TrayState {
  if (room.queried.includes(team)) return 'queried';
  return room.handedIn.includes(team) || vesselsOf(fleet, team).some(({ card }) => card) ? 'in' : 'missing';
}
