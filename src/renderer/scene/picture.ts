import { saveFile } from '../api/api';
import type { SceneController } from './controller';

export interface PictureFooter {
  heightFor(width: number): number;
  write(context: CanvasRenderingContext2D, top: number): void;
}

/** Video encoders need an even width and height. */
const even = (pixels: number): number => 2 * Math.round(pixels / 2);

/** Each call of `take` draws the scene on the canvas as if that many seconds had passed. */
export function pictureOf(scene: SceneController, width: number, footer?: PictureFooter) {
  const canvas = document.createElement('canvas');
  const sceneHeight = even(width / scene.aspect);
  canvas.width = even(width);
  canvas.height = sceneHeight + even(footer?.heightFor(canvas.width) ?? 0);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const take = (seconds: number): void => {
    scene.copyTo(context, sceneHeight, seconds);
    footer?.write(context, sceneHeight);
  };
  return { canvas, take };
}

export function savePicture(scene: SceneController, name: string, footer?: PictureFooter): void {
  const { canvas, take } = pictureOf(scene, scene.viewport.width * Math.min(2, devicePixelRatio), footer);
  take(0);
  canvas.toBlob((blob) => blob && saveFile(blob, `${name}.png`));
}
