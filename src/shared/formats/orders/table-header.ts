import { ok, refuse, type Result } from '../../base/core/result';
import { cellPlace } from '../../base/text/table';
import { oneLine, quoted } from '../../base/text/tidy';
import { findVessel } from '../../model/vessels/fleet';
import { roleOf, titleKey, type ColumnRole } from './column-title';
import type { OrderContext } from './context';
import { BOXES } from './read-cells';
import { isMisspelling } from './spelling';

export interface TableColumn {
  readonly index: number;
  readonly title: string;
  /** Missing where the title is not understood. */
  readonly role?: ColumnRole;
  /** The column that names the vessel which this one orders. */
  readonly vesselColumn?: number;
  /** A vessel that the title names itself, as in `Burn [Valiant]`. */
  readonly vessel?: string;
  /** One of that ship's torpedoes or drones, as in `Launch [T1]`. */
  readonly label?: string;
}

const NO_ORDERS: readonly (ColumnRole | undefined)[] = [
  'vessel',
  'team',
  'turn',
  'time',
  'comment',
  'other',
  undefined,
];

export const holdsOrders = ({ role }: Pick<TableColumn, 'role'>): boolean => !NO_ORDERS.includes(role);

/** `Ship` and `Name` head the vessels only where no column says `vessel`: in a form, `Name` may be the player's. */
function withVesselColumn<C extends Pick<TableColumn, 'title' | 'role' | 'vessel'>>(columns: readonly C[]): C[] {
  const named = columns.filter(({ role }) => role === 'vessel');
  const plain = named.filter(({ title }) => /vessel/i.test(title));
  const isLoose = (column: C) => plain.length > 0 && /^ship(?: name)?$/.test(titleKey(column.title));
  const needsOne = named.length === 0 && !columns.some(({ vessel }) => vessel);
  const byName = needsOne ? columns.find(({ title }) => titleKey(title) === 'name') : undefined;
  return columns.map((column) => ({
    ...column,
    role: column === byName ? 'vessel' : isLoose(column) ? 'other' : column.role,
  }));
}

const misspelt = (title: string) => ['vessel' as const, ...BOXES].find((role) => isMisspelling(titleKey(title), role));

/** How sure it is that a row is the header: 2 with the vessel's column or a time and another, 1 with a part of that. */
export function headerScore(row: readonly string[]): 0 | 1 | 2 {
  // `scan 2` may be a repeated column, but it is more likely a piece of a line of orders.
  const titles = row.filter((cell) => cell.trim() !== '' && !/\d/.test(cell.replace(/[([].*/s, '')));
  const columns = withVesselColumn(titles.map((title) => ({ title, role: roleOf(title) })));
  const has = (role: ColumnRole) => columns.some((column) => column.role === role);
  const orders = columns.filter(holdsOrders).length;
  const isForm = titles.some((title) => /^(?:timestamp|completion time)$/.test(titleKey(title))) && row.length > 1;
  if ((has('vessel') && orders > 0) || isForm) return 2;
  const isNumbered = row.filter((cell) => /^(?:vessel|ship) ?\d$/i.test(cell.trim())).length > 0 && row.length > 1;
  const hasVessel = titles.map(titleKey).includes('vessel') || (orders > 0 && titles.map(misspelt).includes('vessel'));
  return orders > 1 || hasVessel || isNumbered ? 1 : 0;
}

const LABEL = /\b(?:([td]) ?|(?=([td]))(?:torpedo|drone) )(\d{1,3})\b/i;

function columnAt(title: string, index: number, context: OrderContext): TableColumn {
  const plain = roleOf(title);
  const lower = title.toLowerCase();
  const standsIn = (name: string) => {
    const at = lower.indexOf(name.toLowerCase());
    return at >= 0 && !/[\p{L}\d]/u.test(lower.charAt(at - 1) + lower.charAt(at + name.length));
  };
  const [vessel] = context.vessels
    .filter(({ ship, name }) => !ship && standsIn(name) && !(plain && titleKey(title) === name.toLowerCase()))
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length);
  const at = vessel === undefined ? 0 : lower.indexOf(vessel.toLowerCase());
  const unnamed =
    vessel === undefined ? title : title.slice(0, at) + title.slice(at + vessel.length).replace(/^['’]s/, '');
  const [found, letter, initial, number] = LABEL.exec(unnamed) ?? [];
  if (vessel === undefined && !found) return { index, title, role: isForStranger(title, context) ? undefined : plain };
  const rest = unnamed.replace(found ?? '', '').replace(/[([]\s*[)\]]/, '');
  const role = /\p{L}/u.test(rest) ? roleOf(rest.replace(/^\s*[([](.*)[)\]]\s*$/, '$1')) : 'orders';
  const label = found && `${(letter ?? initial ?? '').toUpperCase()}${number}`;
  return { index, title, role: holdsOrders({ role }) ? role : undefined, vessel, label };
}

/** `Burn [Valient]` is the row of a grid for some vessel, and is not to be read as the plain `Burn`. */
function isForStranger(title: string, context: OrderContext): boolean {
  const row = /\[(\p{Lu}\p{L}{3,}[^\]]*)\]/u.exec(title)?.[1];
  return row !== undefined && !findVessel(context, row) && !roleOf(row) && !/^degrees$/i.test(row);
}

const numberIn = ({ title }: TableColumn): string => /\d+/.exec(titleKey(title))?.[0] ?? '1';

/** With several vessels in a row, a column goes with the nearest before it, or by its number if they stand together. */
function vesselColumnFor(column: TableColumn, vessels: readonly TableColumn[], together: boolean): number | undefined {
  if (vessels.length === 1) return vessels[0]?.index;
  if (together) return vessels.find((vessel) => numberIn(vessel) === numberIn(column))?.index;
  return vessels.findLast(({ index }) => index < column.index)?.index;
}

export function readHeader(row: readonly string[], rowIndex: number, context: OrderContext): Result<TableColumn[]> {
  const columns = withVesselColumn(row.map((title, index) => columnAt(oneLine(title.slice(0, 300)), index, context)));
  for (const { index, title, role } of columns) {
    const meant = role ? undefined : misspelt(title);
    if (!meant || columns.some((column) => column.role === meant)) continue;
    const { refusal } = refuse(
      'unknown-column',
      `There is no column ${quoted(title)}. Did you mean ${meant}?`,
      cellPlace(rowIndex, index),
    );
    return { ok: false, refusal: { ...refusal, rewordings: [{ from: title, to: meant, line: rowIndex + 1 }] } };
  }
  const vessels = columns.filter(({ role }) => role === 'vessel');
  if (vessels.length === 0 && !columns.some(({ vessel }) => vessel)) {
    return refuse('no-header', 'The header needs a column "vessel".', `row ${rowIndex + 1}`);
  }
  const together = !columns.slice(vessels[0]?.index, vessels.at(-1)?.index).some(holdsOrders);
  return ok(
    columns.map((column) =>
      holdsOrders(column) && !column.vessel
        ? { ...column, vesselColumn: vesselColumnFor(column, vessels, together) }
        : column,
    ),
  );
}
