import { CARD_BOXES } from '../../../shared/formats/orders/boxes';
import { standingCells } from '../../../shared/formats/orders/typed-order';
import type { Game } from '../../../shared/model/game/game';
import { findVessel } from '../../../shared/model/vessels/fleet';
import { entriesText, type BoxEntry } from '../../../shared/team/station/act';
import { takesCard } from '../../../shared/team/station/cards';
import type { GameFile } from '../../store/game-file';
import { giveNotice, workspaceOf } from './notes';

/** The boxes of one vessel's card that differ from what they were, as typing that would put them back. */
function boxesAsBefore(before: Game, now: Game, vessel: string): BoxEntry[] {
  const [earlier, later] = [findVessel(before, vessel), findVessel(now, vessel)];
  if (!earlier?.card || !later || earlier.card === later.card || !takesCard(later)) return [];
  const [was, is] = [standingCells(earlier), standingCells(later)];
  return CARD_BOXES.flatMap((box) => (was[box] === is[box] ? [] : { vessel, box, text: was[box], replaces: is[box] }));
}

/** Tells each team what a step of Control's has changed on the cards that it handed in from a station. */
export function tellChangedCards(file: GameFile, before: Game): { team: string; id: number }[] {
  const now = file.game();
  return now.teams.flatMap(({ name: team }) => {
    const entries = workspaceOf(file, team, now.turn).carded.flatMap((vessel) => boxesAsBefore(before, now, vessel));
    if (entries.length === 0) return [];
    const changed = entries.map((entry) => ({ ...entry, text: entry.replaces ?? '' }));
    const text = `Control has changed your cards to ${entriesText(changed)}. They had ${entriesText(entries)}.`;
    return giveNotice(file, team, { turn: now.turn, text, retry: { type: 'write', entries } });
  });
}
