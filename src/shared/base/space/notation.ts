import { printedVector, type Direction, type Fix, type Heading, type PrintedVector } from './direction';
import { tenths } from './rounding';
import type { Vec } from './vector';

export const speedText = (speed: number): string => `${tenths(speed)}k`;

export const bearingText = (bearing: number): string => `${bearing}°`;

export const signed = (figure: number): string => `${figure < 0 ? '-' : '+'}${Math.abs(figure)}`;

export const elevationText = (elevation: number): string => `${signed(elevation)}°`;

export const directionText = ({ bearing, elevation }: Direction, joint = ' '): string =>
  `${bearingText(bearing)}${joint}${elevationText(elevation)}`;

/** `H 95° -15°` */
export const headingText = (heading: Heading): string => `H ${directionText(heading)}`;

/** `2.8k 95° -15°` */
export const motionText = (vector: PrintedVector, joint = ' '): string =>
  vector.speed === 0 ? '0k' : `${speedText(vector.speed)} ${directionText(vector, joint)}`;

/** `V 2.8k 95° -15°` */
export const vectorText = (velocity: Vec): string => `V ${motionText(printedVector(velocity))}`;

/** `110k, 58°, +37°` */
export const fixText = (fix: Fix, joint = ', '): string =>
  fix.range === 0 ? '0k' : `${fix.range}k${joint}${directionText(fix, joint)}`;

/** The published wording: `Contact Alpha: range 110k, 58°, +37°. Vector 12k 113°, -45°.` */
export const contactText = (name: string, fix: Fix, vector: PrintedVector): string =>
  `Contact ${name}: range ${fixText(fix)}. Vector ${motionText(vector, ', ')}.`;

/** `[3.2, -0.3, 0]` */
export const positionText = (position: Vec): string => `[${position.map(tenths).join(', ')}]`;
