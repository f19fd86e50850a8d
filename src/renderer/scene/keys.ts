import { arrowStep } from '../ui/hotkeys';
import { orbited, zoomed } from './camera/motion';
import type { SceneListeners } from './gestures';
import type { SceneController } from './controller';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

export const SCENE_KEYS = [
  ...ARROWS.map((key) => ({ key, does: 'Orbit, or with Shift pan', which: key.replace('Arrow', '').toLowerCase() })),
  ...Object.entries({ '+': 'in', '-': 'out' }).map(([key, which]) => ({ key, does: 'Zoom', which })),
  { key: 'A', does: 'Fit all' },
  ...Object.entries({ O: '3D', T: 'top', S: 'side' }).map(([key, which]) => ({ key, does: 'Change the view', which })),
  ...Object.entries({ N: 'next', 'Shift+N': 'previous' }).map(([key, which]) => ({
    key,
    does: 'Select another',
    which,
  })),
  { key: 'H', does: 'Hide or show all but ships' },
  { key: 'F', does: 'Follow the selected one' },
  { key: 'M', does: 'Measure from the selected one' },
].map((hotkey) => ({ ...hotkey, group: 'In the 3D view', local: true }));

export function toggleFollowing(scene: SceneController): void {
  const { selected, following } = scene.state.getState();
  const marker = scene.marker(selected);
  if (!marker || following === selected) return scene.state.setState({ following: undefined });
  scene.steer((pose) => ({ ...pose, centre: marker.position }), 'glide');
  scene.state.setState({ following: selected });
}

export function toggleMeasuring(scene: SceneController): void {
  scene.state.setState(({ measuringFrom, selected }) => ({ measuringFrom: measuringFrom ? undefined : selected }));
}

export const toggleShipsOnly = (scene: SceneController): void =>
  scene.state.setState(({ shipsOnly }) => ({ shipsOnly: !shipsOnly }));

function selectNext(scene: SceneController, { select }: SceneListeners, step: 1 | -1): void {
  const { markers } = scene.plot;
  const current = markers.findIndex(({ id }) => id === scene.state.getState().selected);
  select(markers.at(current < 0 ? Math.min(0, step) : (current + step) % markers.length)?.id);
}

function arrow(scene: SceneController, [down, right]: [number, number], shift: boolean): void {
  if (shift || scene.state.getState().webglFault) scene.pan(right * 0.25, down * -0.25, 'glide');
  else scene.steer((pose) => orbited(pose, right * -15, down * -10), 'glide');
}

const zoom = (scene: SceneController, factor: number): void => scene.steer((pose) => zoomed(pose, factor), 'glide');

/** Returns whether the key was one of the scene's. */
export function pressKey(scene: SceneController, listeners: SceneListeners, key: string, shift: boolean): boolean {
  const step = arrowStep(key);
  const action = new Map<string, () => void>([
    ['+', () => zoom(scene, 1.5)],
    ['=', () => zoom(scene, 1.5)],
    ['-', () => zoom(scene, 1 / 1.5)],
    ['a', () => scene.fit()],
    ['o', () => scene.fit('oblique')],
    ['t', () => scene.fit('top')],
    ['s', () => scene.fit('side')],
    ['h', () => toggleShipsOnly(scene)],
    ['f', () => toggleFollowing(scene)],
    ['m', () => toggleMeasuring(scene)],
    ['n', () => selectNext(scene, listeners, shift ? -1 : 1)],
  ]).get(key.toLowerCase());
  if (step) arrow(scene, step, shift);
  action?.();
  return (step ?? action) !== undefined;
}
