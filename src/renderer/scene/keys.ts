import { orbited, zoomed } from './camera/motion';
import type { Listeners } from './gestures';
import type { Stage } from './controller';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** For the key list. They act while the focus is in the scene. */
export const SCENE_KEYS = [
  ...ARROWS.map((key) => ({ key, does: 'Orbit, or with Shift pan' })),
  ...['+', '-'].map((key) => ({ key, does: 'Zoom' })),
  { key: 'A', does: 'Fit all' },
  ...['O', 'T', 'S'].map((key) => ({ key, does: '3D, top and side views' })),
  ...['N', 'Shift+N'].map((key) => ({ key, does: 'Select the next or the previous' })),
  { key: 'F', does: 'Follow the selected one' },
  { key: 'M', does: 'Measure from the selected one' },
].map((hotkey) => ({ ...hotkey, group: 'In the 3D view' }));

export function toggleFollowing(stage: Stage): void {
  const { selected, following } = stage.state.getState();
  const marker = stage.marker(selected);
  if (!marker || following === selected) return stage.state.setState({ following: undefined });
  stage.steer((pose) => ({ ...pose, centre: marker.position }), 'glide');
  stage.state.setState({ following: selected });
}

export function toggleMeasuring(stage: Stage): void {
  stage.state.setState(({ measuringFrom, selected }) => ({ measuringFrom: measuringFrom ? undefined : selected }));
}

function selectNext(stage: Stage, { select }: Listeners, step: 1 | -1): void {
  const { markers } = stage.plot;
  const current = markers.findIndex(({ id }) => id === stage.state.getState().selected);
  select(markers.at(current < 0 ? Math.min(0, step) : (current + step) % markers.length)?.id);
}

function arrow(stage: Stage, right: number, up: number, shift: boolean): void {
  if (shift || stage.state.getState().trouble) stage.pan(right * 0.25, up * 0.25, 'glide');
  else stage.steer((pose) => orbited(pose, right * -15, up * 10), 'glide');
}

const zoom = (stage: Stage, factor: number): void => stage.steer((pose) => zoomed(pose, factor), 'glide');

/** Acts on one of the scene's keys, and says whether it was one. */
export function pressKey(stage: Stage, listeners: Listeners, key: string, shift: boolean): boolean {
  const action = new Map<string, () => void>([
    ['arrowleft', () => arrow(stage, -1, 0, shift)],
    ['arrowright', () => arrow(stage, 1, 0, shift)],
    ['arrowup', () => arrow(stage, 0, 1, shift)],
    ['arrowdown', () => arrow(stage, 0, -1, shift)],
    ['+', () => zoom(stage, 1.5)],
    ['=', () => zoom(stage, 1.5)],
    ['-', () => zoom(stage, 1 / 1.5)],
    ['a', () => stage.fit()],
    ['o', () => stage.fit('oblique')],
    ['t', () => stage.fit('top')],
    ['s', () => stage.fit('side')],
    ['f', () => toggleFollowing(stage)],
    ['m', () => toggleMeasuring(stage)],
    ['n', () => selectNext(stage, listeners, shift ? -1 : 1)],
  ]).get(key.toLowerCase());
  action?.();
  return action !== undefined;
}
