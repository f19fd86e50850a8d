import { saveFile } from '../api/api';
import type { Stage } from './controller';

/** Words in a band under a picture, where they cover nothing. */
export interface Footer {
  heightFor(width: number): number;
  write(context: CanvasRenderingContext2D, top: number): void;
}

/** Video needs even sides. */
const even = (pixels: number): number => 2 * Math.round(pixels / 2);

/** A canvas of the scene's shape, and `take`, which draws the scene on it as if some seconds had passed. */
export function pictureOf(stage: Stage, width: number, footer?: Footer) {
  const canvas = document.createElement('canvas');
  const sceneHeight = even(width / stage.aspect);
  canvas.width = even(width);
  canvas.height = sceneHeight + even(footer?.heightFor(canvas.width) ?? 0);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const take = (seconds: number): void => {
    stage.copyTo(context, sceneHeight, seconds);
    footer?.write(context, sceneHeight);
  };
  return { canvas, take };
}

/** Saves the present view as a PNG. */
export function savePicture(stage: Stage, name: string, footer?: Footer): void {
  const { canvas, take } = pictureOf(stage, stage.lens.width * Math.min(2, devicePixelRatio), footer);
  take(0);
  canvas.toBlob((blob) => blob && saveFile(blob, `${name}.png`));
}
