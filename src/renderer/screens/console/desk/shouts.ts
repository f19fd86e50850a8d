import type { Game, Team } from '../../../../shared/model/game/game';
import { uniqueKey } from '../../../api/api';
import { toast } from '../../../ui/toast';
import { sendRoom } from '../common/room';

export const SHOUT_KEYS = [...'1234567890-='];

/** The computer's teams do not shout, so they get the last keys. */
export const shouters = ({ teams }: Game): Team[] => [
  ...teams.filter(({ bot }) => !bot),
  ...teams.filter(({ bot }) => bot),
];

// Only the latest toast stays, since a pile of them would cover the desk's buttons.
let takeDownLast: (() => void) | undefined;

/** Recording a shout takes no focus, so that a half-typed card carries on. */
export async function recordShout(team: string, tied: boolean): Promise<void> {
  const id = uniqueKey();
  const heard = await sendRoom({ type: 'shout', shout: { id, team } });
  if (!heard.ok) return;
  const settled = tied ? await sendRoom({ type: 'tie', id }) : heard;
  const { queue } = settled.ok ? settled.value : heard.value;
  const place = queue.findIndex((shout) => shout.id === id);
  const roll = queue[place]?.tie?.roll;
  takeDownLast?.();
  takeDownLast = toast(`${team}${roll ? ` ties, rolls ${roll}, and` : ''} is number ${place + 1} at the desk.`);
}
