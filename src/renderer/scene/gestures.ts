import type { Vec } from '../../shared/base/space/vector';
import type { Marker } from '../../shared/team/replay/plot';
import { orbited, zoomed } from './camera/motion';
import type { ScreenPoint, Viewport } from './camera/viewport';
import type { SceneController } from './controller';

export interface SceneListeners {
  readonly select: (id: string | undefined) => void;
  readonly drag?: (id: string, position: Vec, done: boolean) => void;
}

const CLICK_PIXELS = 4;
const DEGREES_PER_PIXEL = 0.3;

/** A drag slides a marker on its own level. With Shift, or when that level is edge on, it changes its height. */
function draggedTo(viewport: Viewport, { position }: Marker, point: ScreenPoint, upright: boolean): Vec | undefined {
  if (!upright && Math.abs(viewport.pose.tilt) > 8) return viewport.positionUnder(point, position, [0, 0, 1]);
  const under = viewport.positionUnder(point, position);
  if (!under || !upright) return under;
  const rise = (viewport.project(position)?.y ?? point.y) - point.y;
  return [position[0], position[1], position[2] + (rise * viewport.perPixel(position)) / Math.max(0.5, viewport.up[2])];
}

export function listenToPointers(surface: HTMLElement, scene: SceneController, listeners: () => SceneListeners) {
  const pointers = new Map<number, ScreenPoint>();
  let press: { readonly at: ScreenPoint; readonly held?: Marker; moved: boolean; dropAt?: Vec } | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): ScreenPoint => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function pan(right: number, down: number): void {
    const share = 2 / scene.viewport.height;
    scene.pan(-right * share, down * share, 'cut');
  }

  function down(event: PointerEvent): void {
    const at = pointOf(event);
    pointers.set(event.pointerId, at);
    surface.setPointerCapture(event.pointerId);
    const held = listeners().drag && event.button === 0 ? scene.markersAt(at)[0] : undefined;
    if (pointers.size > 1 && press) press.moved = true;
    else press = { at, moved: false, held };
  }

  function move(event: PointerEvent): void {
    const [last, at] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last || !press) {
      surface.style.cursor = scene.markersAt(at).length > 0 ? 'pointer' : '';
      return;
    }
    if (!press.moved && Math.hypot(at.x - press.at.x, at.y - press.at.y) < CLICK_PIXELS) return;
    press.moved = true;
    pointers.set(event.pointerId, at);
    const [right, lower] = [at.x - last.x, at.y - last.y];
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const gap = ({ x, y }: ScreenPoint): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
      scene.steer((pose) => zoomed(pose, gap(at) / gap(last)), 'cut');
      pan(right / 2, lower / 2);
    } else if (press.held) {
      // The camera must not refit during a drag.
      scene.state.setState({ camera: 'hand', following: undefined });
      press.dropAt = draggedTo(scene.viewport, press.held, at, event.shiftKey) ?? press.dropAt;
      if (press.dropAt) listeners().drag?.(press.held.id, press.dropAt, false);
    } else if (event.buttons > 1 || event.shiftKey || scene.state.getState().webglFault) pan(right, lower);
    else scene.steer((pose) => orbited(pose, right * DEGREES_PER_PIXEL, lower * DEGREES_PER_PIXEL), 'cut');
  }

  function up(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (!press || pointers.size > 0) return;
    if (press.held && press.dropAt) listeners().drag?.(press.held.id, press.dropAt, true);
    if (!press.moved && event.type === 'pointerup' && event.button === 0) {
      // Clicking again on a salvo moves on to its next torpedo.
      const under = scene.markersAt(press.at);
      const current = under.findIndex(({ id }) => id === scene.state.getState().selected);
      listeners().select(under[(current + 1) % under.length]?.id);
    }
    press = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport } = scene;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const fixed = scene.state.getState().following
      ? undefined
      : viewport.positionUnder(pointOf(event), viewport.pose.centre);
    scene.steer((pose) => zoomed(pose, Math.exp(-pixels / 500), fixed), 'cut');
  }

  const listening = new AbortController();
  const { signal } = listening;
  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', up, { signal });
  surface.addEventListener('pointercancel', up, { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => listening.abort();
}
