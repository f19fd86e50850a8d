import { createHash } from 'node:crypto';
import { nameKey } from '../../shared/names';
import { done, type Result } from '../../shared/result';
import { printLogKey, type PrintLog } from '../../shared/sheet/printing';
import type { Sheet } from '../../shared/sheet/sheet';
import { sheetsOf, type SheetOptions } from '../../shared/sheet/sheets-of';
import type { TeamView } from '../../shared/view/team-view';
import { viewFor } from '../../shared/view/view-for';
import type { GameFile } from '../store/game-file';

/** The same in every format, and whether or not the sheet is marked. */
function fingerprint(sheet: Sheet): string {
  const facts = { ...sheet, corrected: false, consorts: sheet.consorts.map((it) => ({ ...it, nearest: [] })) };
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64').slice(0, 12);
}

/** A team's sheets. One that differs from a sheet of that ship and turn which the team was handed is marked. */
export function sheetsToHand(file: GameFile, view: TeamView, options: SheetOptions & { ship?: string }): Sheet[] {
  const log = file.note<PrintLog>(printLogKey(view.turn)) ?? [];
  return sheetsOf(view, options)
    .filter(({ ship }) => options.ship === undefined || nameKey(ship) === nameKey(options.ship))
    .map((sheet) => {
      const held = log.find(({ ship }) => ship === sheet.ship)?.versions ?? [];
      return held.some((version) => version !== fingerprint(sheet)) ? { ...sheet, corrected: true } : sheet;
    });
}

/** Whether the printer has yet to be sent this sheet as it now reads. */
export function isDue(file: GameFile, sheet: Sheet): boolean {
  const printed = file.note<PrintLog>(printLogKey(sheet.turn))?.find(({ ship }) => ship === sheet.ship)?.printed;
  return printed === undefined || printed !== fingerprint(sheet);
}

/** Notes one turn's sheets as being in their teams' hands. */
export function noteHandedOut(file: GameFile, sheets: readonly Sheet[], printed: boolean): Result<unknown> {
  if (!sheets[0]) return done;
  return file.changeNote<PrintLog>(printLogKey(sheets[0].turn), (log = []) => [
    ...log.filter((entry) => !sheets.some(({ ship }) => ship === entry.ship)),
    ...sheets.map((sheet) => {
      const earlier = log.find(({ ship }) => ship === sheet.ship);
      const version = fingerprint(sheet);
      const versions = [...new Set([...(earlier?.versions ?? []), version])];
      return { team: sheet.team, ship: sheet.ship, versions, printed: printed ? version : earlier?.printed };
    }),
  ]);
}

/** Before history is changed: however the open turn's sheets reached the teams, those that change will be marked. */
export function assumeHandedOut(file: GameFile): Result<unknown> {
  const game = file.game();
  const log = file.note<PrintLog>(printLogKey(game.turn)) ?? [];
  const sheets = game.teams.flatMap(({ name }) => sheetsOf(viewFor(game, name), { nearest: 0 }));
  const unknown = sheets.filter((sheet) => !log.some(({ ship }) => ship === sheet.ship));
  return noteHandedOut(file, unknown, false);
}
