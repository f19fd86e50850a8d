import { saveFile } from '../link/api';
import type { Stage } from './stage';

/** A canvas of the scene's shape. Its sides are even, as video needs. */
export function canvasLike(stage: Stage, width: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = 2 * Math.round(width / 2);
  canvas.height = 2 * Math.round(width / stage.aspect / 2);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** Saves the present view as a PNG. `inscribe` may write over it first. */
export function savePicture(stage: Stage, name: string, inscribe?: (context: CanvasRenderingContext2D) => void): void {
  const context = canvasLike(stage, stage.lens.width * Math.min(2, devicePixelRatio));
  stage.copyTo(context);
  inscribe?.(context);
  context.canvas.toBlob((blob) => blob && saveFile(blob, `${name}.png`));
}
