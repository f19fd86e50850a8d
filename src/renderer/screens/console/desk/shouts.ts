import { SHOUT_ORDER_NOTE, shoutOrder } from '../../../../shared/control/room/shout-keys';
import type { Game, Team } from '../../../../shared/model/game/game';
import { uniqueKey } from '../../../api/api';
import { useNote } from '../../../control/live';
import { toast } from '../../../ui/toast';
import { sendRoom } from '../common/room';

const SHOUT_KEYS = [...'1234567890-='];

/** The teams in the game, each with its key if it has one. */
export function useShouters(game: Game): { team: Team; key?: string }[] {
  return shoutOrder(useNote<string[]>(SHOUT_ORDER_NOTE) ?? [], game).flatMap((name, index) =>
    game.teams.filter((team) => team.name === name).map((team) => ({ team, key: SHOUT_KEYS[index] })),
  );
}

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
