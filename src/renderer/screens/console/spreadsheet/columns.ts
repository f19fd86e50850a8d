import type { ColDef } from 'ag-grid-community';
import { printedVector } from '../../../../shared/base/space/direction';
import { directionText, motionText } from '../../../../shared/base/space/notation';
import { tenths, whole } from '../../../../shared/base/space/rounding';
import { length } from '../../../../shared/base/space/vector';
import type { ExplainTopic } from '../../../../shared/control/explain/working';
import { boxLabel, CARD_BOXES, type CardBox } from '../../../../shared/formats/orders/boxes';
import { inPlay, isGone, type Vessel } from '../../../../shared/model/vessels/vessel';
import { facingOf } from '../../../../shared/movement/helm/clock-face';
import { displacementText } from '../../../../shared/movement/helm/clock-face-helm';
import { nameCell, teamCell } from './cells';
import type { VesselRow } from './rows';

interface Column {
  readonly id: string;
  readonly title: string;
  /** The full name of a column whose title is abbreviated. */
  readonly meaning?: string;
  readonly width: number;
  /** The text that a cell shows, and that is copied from it. */
  readonly text: (row: VesselRow) => string;
  readonly rank?: (row: VesselRow) => number;
  readonly explains?: ExplainTopic;
  readonly box?: CardBox;
  readonly more?: ColDef<VesselRow>;
}

function stateOf({ status, parts }: Vessel): string {
  if (status !== 'active') return status;
  const wrecked = parts.filter(({ state }) => state === 'wrecked').length;
  if (wrecked > 0) return `${wrecked} wrecked`;
  return parts.some(({ state }) => state === 'damaged') ? 'damaged' : '';
}

type Numeric = Pick<Column, 'id' | 'title' | 'meaning' | 'width' | 'explains'>;

const numeric = (
  column: Numeric,
  rank: (row: VesselRow) => number,
  text = (figure: number) => String(tenths(figure)),
) => ({
  ...column,
  rank,
  text: (row: VesselRow) => text(rank(row)),
});

// A large figure drops its decimal, so that no digit is ever cut off.
const coordinateText = (k: number): string => (Math.abs(k) < 999.95 ? tenths(k).toFixed(1) : String(whole(k)));

const axis = (title: string, index: 0 | 1 | 2, way: string): Column =>
  numeric(
    { id: title, title, meaning: `Position ${way}, in k`, width: 49, explains: 'vector' },
    ({ vessel }) => vessel.position[index],
    coordinateText,
  );

// The widths are such that a screen of 1366 px shows all as far as Release, the last box that is often filled in.
const TRUTH: readonly Column[] = [
  {
    id: 'vessel',
    title: 'Vessel',
    width: 128,
    text: ({ vessel }) => vessel.name,
    more: {
      pinned: 'left',
      cellRenderer: nameCell,
      // The cell can change while its text does not, so it is always redrawn.
      equals: () => false,
      tooltip: ({ data }) => data && `${data.vessel.name}, ${data.vessel.design}`,
    },
  },
  { id: 'team', title: 'Team', width: 71, text: ({ team }) => team.name, more: { cellRenderer: teamCell } },
  {
    id: 'state',
    title: 'State',
    width: 71,
    text: ({ vessel }) => stateOf(vessel),
    explains: 'damage',
    more: {
      cellClassRules: {
        danger: ({ data }) => Boolean(data && isGone(data.vessel)),
        warn: ({ data }) => Boolean(data && inPlay(data.vessel)),
      },
    },
  },
  axis('x', 0, 'east'),
  axis('y', 1, 'north'),
  axis('z', 2, 'up'),
  {
    id: 'vector',
    title: 'Vector',
    width: 112,
    text: ({ vessel, onClockFace }) =>
      onClockFace ? displacementText(vessel.velocity) : motionText(printedVector(vessel.velocity)),
    rank: ({ vessel }) => length(vessel.velocity),
    explains: 'vector',
    more: { tooltip: ({ data }) => (data?.onClockFace ? displacementText(data.vessel.velocity) : undefined) },
  },
  {
    id: 'heading',
    title: 'Heading',
    width: 70,
    text: ({ vessel, onClockFace }) => (onClockFace ? `facing ${facingOf(vessel)}` : directionText(vessel.heading)),
    rank: ({ vessel }) => vessel.heading.bearing,
    explains: 'heading',
  },
  numeric(
    { id: 'battery', title: 'Bat', meaning: 'Charge in the batteries', width: 30, explains: 'energy' },
    ({ vessel }) => vessel.charge,
  ),
  numeric(
    { id: 'reported', title: 'Rep', meaning: 'Energy reported last turn', width: 32, explains: 'energy' },
    ({ vessel }) => vessel.reportedEnergy,
  ),
  {
    id: 'card',
    title: 'Card',
    width: 44,
    text: ({ card }) => card,
    explains: 'card',
    more: {
      tooltip: ({ data }) => data?.warnings,
      cellClassRules: { good: ({ value }) => value === 'in', warn: ({ value }) => value === 'note' },
    },
  },
];

const BUILD: readonly Column[] = [
  numeric({ id: 'mass', title: 'Mass', width: 50, explains: 'mass' }, ({ mass }) => mass),
  numeric(
    { id: 'thrusterValue', title: 'T', meaning: 'Thruster value', width: 40, explains: 'mass' },
    ({ thrusterValue }) => thrusterValue,
  ),
  { id: 'design', title: 'Design', width: 110, text: ({ vessel }) => vessel.design },
];

const BOX_SHAPES: Partial<Record<CardBox, Partial<Column>>> = {
  bearing: { title: 'Brg', width: 40 },
  elevation: { title: 'Elev', width: 40 },
  burn: { width: 40 },
  scan: { width: 40 },
  reactor: { title: 'Reac', width: 40 },
  helm: { width: 130 },
  release: { width: 60 },
  fuse: { width: 76 },
  intent: { width: 116 },
  energy: { width: 52 },
  engines: { width: 58 },
  keep: { width: 42 },
};

const boxColumn = (box: CardBox): Column => ({
  id: box,
  title: boxLabel(box),
  meaning: boxLabel(box),
  width: 62,
  box,
  text: ({ cells }) => cells[box],
  rank: ({ cells }) => parseFloat(cells[box]) || (cells[box] ? 1000 : -1000),
  ...BOX_SHAPES[box],
});

const COLUMNS = [...TRUTH, ...CARD_BOXES.map(boxColumn), ...BUILD];

export const columnNamed = (id: string | undefined): Column | undefined => COLUMNS.find((column) => column.id === id);

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** `editing` makes the columns of a card editable. */
export function columnDefs(
  boxes: readonly CardBox[],
  editing: (box: CardBox) => ColDef<VesselRow>,
): ColDef<VesselRow>[] {
  const columns = COLUMNS.filter(({ box }) => !box || boxes.includes(box));
  return columns.map(({ id, title, meaning, width, text, rank, box, more }) => ({
    colId: id,
    headerName: title,
    headerTooltip: meaning,
    initialWidth: width,
    valueGetter: ({ data }) => data && text(data),
    comparator: (a: string, b: string, { data: left }, { data: right }) =>
      rank && left && right ? rank(left) - rank(right) : byName(a, b),
    cellClass: [...(rank ? ['num'] : []), ...(box ? ['spreadsheet-box'] : [])],
    headerClass: rank && 'ag-right-aligned-header',
    ...(box && { ...editing(box), cellClassRules: { 'spreadsheet-kept': ({ data }) => data?.card === 'kept' } }),
    ...more,
  }));
}
