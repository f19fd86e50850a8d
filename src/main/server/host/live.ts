import { changesBetween } from '../../../shared/base/core/changes';
import { LIVE_STEPS, type LiveUpdate } from '../../../shared/control/live/live';
import type { Game } from '../../../shared/model/game/game';
import type { GameFile } from '../../store/game-file';
import type { Host } from './host';

/** Makes one screen's updates: first everything, and from then on what has changed for it. */
export function updatesFor(hall: Host): () => LiveUpdate {
  let sent: { file: GameFile; game: Game; notes: Map<string, unknown> } | undefined;
  return () => {
    const { file, state } = hall;
    const before = sent;
    sent = file && { file, game: file.game(), notes: file.notes() };
    if (!sent) return { hall: state, game: null, notes: [], history: { steps: [] } };
    const { game, notes } = sent;
    const history = sent.file.history(LIVE_STEPS);
    if (!before || before.file !== file || before.game.turn !== game.turn) {
      return { hall: state, game, notes: [...notes], history };
    }
    const changedNotes = [...notes].filter(([key, value]) => before.notes.get(key) !== value);
    return { hall: state, changes: changesBetween(before.game, game), notes: changedNotes, history };
  };
}
