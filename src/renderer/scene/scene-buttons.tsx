import type { ComponentProps, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SceneController } from './controller';
import { toggleFollowing, toggleMeasuring, toggleShipsOnly } from './keys';

interface SceneButtonProps extends Pick<ComponentProps<'button'>, 'disabled' | 'onClick'> {
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
}

export function SceneButton({ label, shortcut, pressed, ...button }: SceneButtonProps): ReactNode {
  return (
    <button type="button" className="scene-button" aria-pressed={pressed} aria-keyshortcuts={shortcut} {...button}>
      {label}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function SceneButtons({ scene, children }: { scene: SceneController; children?: ReactNode }): ReactNode {
  const { selected, following, measuringFrom, webglFault, shipsOnly = false } = useStore(scene.state);
  const mode = (on: string | undefined) => ({ pressed: on !== undefined, disabled: !selected && !on });
  return (
    <div className="scene-buttons" role="group" aria-label="View">
      <SceneButton label="Fit all" shortcut="A" onClick={() => scene.fit()} />
      {!webglFault && <SceneButton label="3D" shortcut="O" onClick={() => scene.fit('oblique')} />}
      <SceneButton label="Top" shortcut="T" onClick={() => scene.fit('top')} />
      <SceneButton label="Side" shortcut="S" onClick={() => scene.fit('side')} />
      <SceneButton label="Ships only" shortcut="H" pressed={shipsOnly} onClick={() => toggleShipsOnly(scene)} />
      <SceneButton label="Follow" shortcut="F" {...mode(following)} onClick={() => toggleFollowing(scene)} />
      <SceneButton label="Measure" shortcut="M" {...mode(measuringFrom)} onClick={() => toggleMeasuring(scene)} />
      {children}
    </div>
  );
}
