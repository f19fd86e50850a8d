import type { Heading } from '../../base/space/direction';
import { add, type Vec } from '../../base/space/vector';
import type { Kind } from '../../model/rules/catalogue';
import type { Landmark } from '../../model/scenario/scenario';
import type { Table } from '../../model/vessels/design';

/** `unknown` is a contact whose kind has not been told. */
export type MarkerShape = Kind | 'unknown' | 'landmark' | 'wreck';

export interface Marker {
  /** The id is unique in its plot, and is used for selecting, following and dragging. */
  readonly id: string;
  readonly label: string;
  readonly note?: string;
  readonly shape: MarkerShape;
  readonly colour: string;
  readonly position: Vec;
  readonly heading?: Heading;
  /** A body is drawn to this size, in k. */
  readonly radius?: number;
  /** A `ghost` is a belief, drawn in outline. A `dim` marker is real, but unpowered or unseen. */
  readonly look?: 'ghost' | 'dim';
  /** Where labels crowd each other, its own is kept before any ship's. */
  readonly urgent?: boolean;
  /** The length of the flame runs from 0 to 1. */
  readonly flame?: number;
}

export interface PlotStroke {
  /** A `trail` runs from its oldest point. A `vector` and a `plan` end in a mark. */
  readonly style: 'trail' | 'vector' | 'plan' | 'sight' | 'beam' | 'measure';
  readonly points: readonly Vec[];
  readonly colour: string;
  /** Strength runs from 0 to 1, and is 1 if left out. */
  readonly strength?: number;
  readonly label?: string;
}

/** A `flash` or a `ping` has the same size on screen at any zoom, so its radius is in pixels. */
export interface PlotSphere {
  readonly style: 'reach' | 'scan' | 'blast' | 'flash' | 'ping';
  readonly centre: Vec;
  readonly radius: number;
  readonly colour: string;
  readonly strength?: number;
  readonly label?: string;
}

/** The scene draws a plot and nothing else, so it cannot show what the plot's maker left out. */
export interface Plot {
  readonly markers: readonly Marker[];
  readonly strokes?: readonly PlotStroke[];
  readonly shells?: readonly PlotSphere[];
  /** The range rings and the reference plane centre here, or on the map's origin if it is left out. */
  readonly origin?: Vec;
  /** A table is drawn with a grid and clock points in place of the rings. */
  readonly table?: Table;
}

export const INK = {
  contact: '#ff6b5e',
  ally: '#7fe0c3',
  transponder: '#e6d27a',
  landmark: '#8fb8e8',
  goal: '#9be58a',
  fire: '#ffb45e',
  plain: '#e8edf5',
} as const;

/** A landmark may share its name with a vessel, but no vessel's name holds a colon. */
export const landmarkMarker = ({ name, position, radius }: Landmark): Marker => ({
  id: `landmark:${name}`,
  label: name,
  shape: 'landmark',
  colour: INK.landmark,
  position,
  ...(radius && { radius }),
});

export const around = (centre: Vec, radius: number): Vec[] =>
  [radius, -radius].flatMap((reach) => [
    add(centre, [reach, 0, 0]),
    add(centre, [0, reach, 0]),
    add(centre, [0, 0, reach]),
  ]);

/** The points that a picture must hold to show a thing whole. */
export const extentOf = ({ position, radius }: Pick<Marker, 'position' | 'radius'>): Vec[] =>
  radius ? around(position, radius) : [position];

export const tableCorners = ({ width, depth }: Table): Vec[] => [
  [-width / 2, -depth / 2, 0],
  [width / 2, -depth / 2, 0],
  [width / 2, depth / 2, 0],
  [-width / 2, depth / 2, 0],
];
