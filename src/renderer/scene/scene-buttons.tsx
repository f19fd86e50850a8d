import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { toggleFollowing, toggleMeasuring } from './keys';
import type { Stage } from './controller';

interface SceneButtonProps {
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function SceneButton({ label, shortcut, pressed, disabled, onClick }: SceneButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="scene-button"
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onClick}
    >
      {label}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function SceneButtons({ stage, children }: { stage: Stage; children?: ReactNode }): ReactNode {
  const { selected, following, measuringFrom, trouble } = useStore(stage.state);
  return (
    <div className="scene-buttons" role="group" aria-label="View">
      <SceneButton label="Fit all" shortcut="A" onClick={() => stage.fit()} />
      {!trouble && <SceneButton label="3D" shortcut="O" onClick={() => stage.fit('oblique')} />}
      <SceneButton label="Top" shortcut="T" onClick={() => stage.fit('top')} />
      <SceneButton label="Side" shortcut="S" onClick={() => stage.fit('side')} />
      <SceneButton
        label="Follow"
        shortcut="F"
        pressed={following !== undefined}
        disabled={!selected && !following}
        onClick={() => toggleFollowing(stage)}
      />
      <SceneButton
        label="Measure"
        shortcut="M"
        pressed={measuringFrom !== undefined}
        disabled={!selected && !measuringFrom}
        onClick={() => toggleMeasuring(stage)}
      />
      {children}
    </div>
  );
}
