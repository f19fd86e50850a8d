import { createHash } from 'node:crypto';
import { distinct } from '../../../shared/base/core/lists';
import { oncePerObject } from '../../../shared/base/core/memoised';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { PrintLog } from '../../../shared/team/sheet/printing';
import type { Sheet } from '../../../shared/team/sheet/sheet';
import { sheetsOf, type SheetOptions } from '../../../shared/team/sheet/sheets-of';
import type { GameFile } from '../../store/game-file';
import { amendedSheets, printLog } from './notes';

/**
 * A sheet has the same fingerprint in every format, and whether or not it is marked CORRECTED. Stored games hold these,
 * so it covers only the facts, and nothing that is worked out from them.
 */
const fingerprint = oncePerObject((sheet: Sheet): string => {
  const {
    outlook: _outlook,
    foes: _foes,
    lostFoes: _lost,
    allies: _allies,
    ownLines: _own,
    briefNews: _news,
    ...given
  } = sheet;
  const rows = given.ownVessels.map((row) => ({ ...row, nearest: [], inBlast: undefined, intent: undefined }));
  // Stored fingerprints depend on the name and the place of every key.
  const facts = Object.fromEntries(
    Object.entries({ ...given, corrected: false }).map((field) =>
      field[0] === 'ownVessels' ? ['consorts', rows] : field,
    ),
  );
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64').slice(0, 12);
});

const entryFor = (log: PrintLog, sheet: Pick<Sheet, 'ship'>) => log.find(({ ship }) => ship === sheet.ship);

/** Whether the team was handed a sheet of this ship and turn that reads otherwise. */
function replacesAnother(log: PrintLog, sheet: Sheet): boolean {
  return entryFor(log, sheet)?.versions.some((version) => version !== fingerprint(sheet)) ?? false;
}

/** The ships whose sheets of a turn were changed by an amendment that has not been undone. */
export function amendedShips(file: GameFile, turn: number): string[] {
  const stands = (step: number) => file.history(file.lastStep() - step + 1).steps.some(({ id }) => id === step);
  return amendedSheets(turn)
    .read(file)
    .flatMap(({ step, ships }) => (stands(step) ? ships : []));
}

/** However a turn's sheets reached the teams, those that an amendment has changed will be marked. */
export function noteAmended(file: GameFile, turn: number, amended: { step: number; ships: readonly string[] }): void {
  const note = amendedSheets(turn);
  if (amended.ships.length > 0) note.save(file, [...note.read(file), amended]);
}

/**
 * A team's sheets, each made as it is reached, since those of a large fleet would fill the memory. One is marked if it
 * was amended, or differs from a sheet of that ship and turn that was handed out.
 */
export function* sheetsToHand(file: GameFile, view: TeamView, options: SheetOptions): Generator<Sheet, void> {
  const log = printLog(view.turn).read(file);
  const corrected = [...amendedShips(file, view.turn), ...(options.corrected ?? [])];
  for (const ship of options.ship === undefined ? view.sheets : [options.ship]) {
    for (const sheet of sheetsOf(view, { ...options, ship, corrected })) {
      yield replacesAnother(log, sheet) ? { ...sheet, corrected: true } : sheet;
    }
  }
}

/** Whether the printer has yet to be sent this sheet as it now reads. */
export function isDue(log: PrintLog, sheet: Sheet): boolean {
  const printed = entryFor(log, sheet)?.printed;
  return printed === undefined || printed !== fingerprint(sheet);
}

/** A sheet as the log knows it. */
export type SheetVersion = Pick<Sheet, 'turn' | 'team' | 'ship'> & { readonly version: string };

export const versionOf = (sheet: Sheet): SheetVersion => ({
  turn: sheet.turn,
  team: sheet.team,
  ship: sheet.ship,
  version: fingerprint(sheet),
});

/** Notes one turn's sheets as being in their teams' hands. */
export function noteHandedOut(file: GameFile, sheets: readonly SheetVersion[], why: 'printed' | 'saved'): void {
  if (!sheets[0]) return;
  const note = printLog(sheets[0].turn);
  const log = note.read(file);
  note.save(file, [
    ...log.filter((entry) => !sheets.some(({ ship }) => ship === entry.ship)),
    ...sheets.map(({ team, ship, version }) => {
      const earlier = entryFor(log, { ship });
      const versions = distinct([...(earlier?.versions ?? []), version]);
      return { ...earlier, team, ship, versions, ...(why === 'printed' && { printed: version }) };
    }),
  ]);
}
