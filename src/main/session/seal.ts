import { UNSEALED } from '../../shared/model/room/public-room';
import type { GameFile } from '../store/game-file';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import { asStep } from './notes/follow-history';
import { roomOf, saveRoom } from './notes/notes';

/** The message reaches every sheet. The broken seal is outside the history, so no undo takes it off the stations. */
export function unseal(file: GameFile): void {
  asStep(file, () => {
    const room = roomOf(file);
    if (room.seal !== 'sealed') throwRefusal('not-sealed', 'This game is not sealed.');
    saveRoom(file, { ...room, seal: 'broken' });
    const messages = file.game().teams.map(({ name }) => ({ type: 'message', team: name, text: UNSEALED }) as const);
    orRefuse(file.run(messages, { summary: 'Tell every team that the game is unsealed' }));
  });
}
