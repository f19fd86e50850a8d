import type { Heading } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { Kind } from '../../model/rules/catalogue';
import type { Table } from '../../model/vessels/design';

/** `unknown` is a contact whose kind has not been told. */
export type MarkerShape = Kind | 'unknown' | 'landmark' | 'wreck';

export interface Marker {
  /** Unique in its plot. Selection, following and dragging go by it. */
  readonly id: string;
  readonly label: string;
  /** A second, smaller line under the label. */
  readonly note?: string;
  readonly shape: MarkerShape;
  /** `#rrggbb` */
  readonly colour: string;
  readonly position: Vec;
  readonly heading?: Heading;
  /** A `ghost` is a belief, drawn in outline. A `dim` marker is real, but unpowered or unseen. */
  readonly look?: 'ghost' | 'dim';
  /** From 0 to 1: how long a flame to draw behind it. */
  readonly flame?: number;
}

export interface PlotStroke {
  /** A `trail` runs from its oldest point. A `vector` and a `plan` end in a mark. */
  readonly style: 'trail' | 'vector' | 'plan' | 'sight' | 'beam' | 'measure';
  readonly points: readonly Vec[];
  readonly colour: string;
  /** From 0 to 1, and 1 if left out. */
  readonly strength?: number;
  readonly label?: string;
}

/** A sphere. A `flash` or a `ping` has the same size on screen at any zoom, so its radius is in pixels. */
export interface PlotSphere {
  readonly style: 'reach' | 'scan' | 'blast' | 'flash' | 'ping';
  readonly centre: Vec;
  readonly radius: number;
  readonly colour: string;
  readonly strength?: number;
  readonly label?: string;
}

/** All that the scene draws. It holds no rules, and nothing that its maker did not mean to show. */
export interface Plot {
  readonly markers: readonly Marker[];
  readonly strokes?: readonly PlotStroke[];
  readonly shells?: readonly PlotSphere[];
  /** The centre of the range rings, and the height of the reference plane. The map's origin if left out. */
  readonly origin?: Vec;
  /** Drawn with a grid and clock points in place of the rings. */
  readonly table?: Table;
}

export const INK = {
  contact: '#ff6b5e',
  ally: '#7fe0c3',
  landmark: '#8fb8e8',
  fire: '#ffb45e',
  plain: '#e8edf5',
} as const;

/** A landmark may share its name with a vessel, but no vessel's name holds a colon. */
export const landmarkMarker = ({ name, position }: { name: string; position: Vec }): Marker => ({
  id: `landmark:${name}`,
  label: name,
  shape: 'landmark',
  colour: INK.landmark,
  position,
});

export const tableCorners = ({ width, depth }: Table): Vec[] => [
  [-width / 2, -depth / 2, 0],
  [width / 2, -depth / 2, 0],
  [width / 2, depth / 2, 0],
  [-width / 2, depth / 2, 0],
];
