import { contactText, fixText, headingText, motionText, speedText } from '../../base/space/notation';
import { closestText, closingText } from './approach';
import { alertLines, type Consort, type OrdersRead, type Readings, type Sheet, type ContactRow } from './sheet';

/** A part of a sheet as plain words. Every cell says what it is, so a row still reads with no columns over it. */
export interface SheetSection {
  readonly kind: 'alert' | 'message' | 'ship' | 'contacts' | 'lost' | 'landmarks' | 'consorts' | 'nearest' | 'news';
  readonly title: string;
  /** None for a list of sentences, whose rows have one cell each. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const list = (kind: SheetSection['kind'], title: string, lines: readonly string[]): SheetSection => ({
  kind,
  title,
  columns: [],
  rows: lines.map((line) => [line]),
});

/** Columns with nothing in them are left out. */
function table(kind: SheetSection['kind'], title: string, columns: string[], rows: string[][]): SheetSection {
  const used = (_: string, column: number) => rows.some((row) => row[column]);
  return { kind, title, columns: columns.filter(used), rows: rows.map((row) => row.filter(used)) };
}

function sights(
  kind: SheetSection['kind'],
  title: string,
  seen: readonly ContactRow[],
  say: (sight: ContactRow) => string,
): SheetSection {
  const rows = seen.map((sight) => [
    say(sight),
    [
      ...(sight.isNew && kind === 'contacts' ? ['NEW'] : []),
      ...sight.remarks,
      ...(sight.lostSince ? [`lost since ${sight.lostSince}`] : []),
    ].join(', '),
    sight.approach ? closingText(sight.approach) : '',
    sight.approach ? closestText(sight.approach) : '',
  ]);
  return table(kind, title, ['Report', 'Remarks', 'Closing speed', 'Closest approach'], rows);
}

const placeText = ({ name, fix }: ContactRow): string => `${name}: range ${fixText(fix)}.`;

export const contactLine = (sight: ContactRow): string =>
  sight.vector ? contactText(sight.name, sight.fix, sight.vector) : placeText(sight);

export const lostLine = (sight: ContactRow): string => contactLine(sight).replace(/^Contact/, 'LOST');

export const ordersLine = ({ vessel, orders, cuts }: OrdersRead): string =>
  `${vessel}: ${orders}${cuts.length > 0 ? `. CUT: ${cuts.join(' ')}` : ''}`;

/** One line, or none for a vessel with no engine. */
export const burnLines = (acceleration: readonly number[]): string[] =>
  acceleration.length > 0
    ? [`Burn for 1 to ${acceleration.length} energy: ${acceleration.map(speedText).join(', ')}`]
    : [];

function readingLines({ vector, heading, figures, acceleration }: Readings): string[] {
  return [
    `V ${motionText(vector)}`,
    headingText(heading),
    ...figures.map(({ label, value }) => `${label} ${value}`),
    ...burnLines(acceleration),
  ];
}

const consortRow = (consort: Consort): string[] => [
  placeText(consort),
  `V ${motionText(consort.vector)}`,
  headingText(consort.heading),
  `charge ${consort.charge} of ${consort.capacity}`,
  consort.remarks.join('; '),
];

export const consortsTitle = ({ consorts }: Sheet): string =>
  consorts.some(({ kind }) => kind === 'ship') ? 'Your other vessels' : 'Drones and torpedoes';

/** A sheet in reading order, for screens and for every format but PDF. */
export function sectionsOf(sheet: Sheet): SheetSection[] {
  const { readings, condition, contacts, consorts } = sheet;
  const ship = [...(readings ? readingLines(readings) : []), ...condition.map((it) => `${it.label}: ${it.value}`)];
  return [
    list('alert', 'Attention', alertLines(sheet)),
    list('message', 'Messages', sheet.messages),
    list('ship', `${sheet.ship} (${sheet.code})`, ship),
    contacts.length > 0
      ? sights('contacts', 'Contacts', contacts, contactLine)
      : list('contacts', 'Contacts', ['No contacts.']),
    sights('lost', 'Lost contacts, where they would be by now', sheet.lost, lostLine),
    sights('landmarks', 'Landmarks', sheet.landmarks, contactLine),
    table(
      'consorts',
      consortsTitle(sheet),
      ['From the ship', 'Vector', 'Heading', 'Charge', 'Remarks'],
      consorts.map(consortRow),
    ),
    ...consorts.map(({ name, nearest }) => sights('nearest', `Contacts from ${name}`, nearest, placeText)),
    list('news', 'Last turn', sheet.lastTurn),
    list('news', 'This turn so far', sheet.thisTurn),
    list('news', 'Your orders, as Control read them', sheet.orders.map(ordersLine)),
  ].filter(({ rows }) => rows.length > 0);
}
