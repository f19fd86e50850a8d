import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Vec } from '../../shared/base/space/vector';
import type { Plot } from '../../shared/team/replay/plot';
import { useHotkeys } from '../ui/hotkeys';
import { listenToPointers, type Listeners } from './gestures';
import { pressKey, SCENE_KEYS } from './keys';
import './scene.css';
import { SceneButtons } from './scene-buttons';
import { Stage } from './controller';
import { hasWebgl, WebglLayer } from './webgl-layer';

interface SceneProps {
  /** Leave it out to feed `stage.show` directly, as an animation does. */
  readonly plot?: Plot;
  /** For a caller that moves the camera or takes pictures. */
  readonly stage?: Stage;
  /** What a screen reader calls it. */
  readonly label: string;
  /** A marker's id. Without `onSelect`, the scene keeps its own selection. */
  readonly selected?: string;
  readonly onSelect?: (id: string | undefined) => void;
  /** Makes markers draggable. It is called all through a drag, and with `done` at the drop. */
  readonly onDrag?: (id: string, position: Vec, done: boolean) => void;
  /** More buttons, after the scene's own. */
  readonly children?: ReactNode;
}

const TROUBLES = {
  missing: 'This browser gives no WebGL, so the plot is flat.',
  lost: 'The graphics context was lost, so the plot is flat until it comes back.',
};

/** Draws a plot and lets it be looked at. It fills its parent, which must have a height. */
export function Scene({ plot, label, selected, onSelect, onDrag, children, ...given }: SceneProps): ReactNode {
  const [stage] = useState(() => given.stage ?? new Stage(plot?.table ? 'top' : 'oblique'));
  const overlay = useRef<HTMLCanvasElement>(null);
  const state = useStore(stage.state);
  const listeners: Listeners = { select: onSelect ?? ((id) => stage.select(id)), drag: onDrag };
  const latestListeners = useEffectEvent(() => listeners);
  const controlled = onSelect !== undefined;
  useHotkeys(SCENE_KEYS);

  useEffect(() => {
    if (!overlay.current) return undefined;
    if (!hasWebgl()) stage.drawWith(undefined, 'missing');
    const undo = [stage.mount(overlay.current), listenToPointers(overlay.current, stage, () => latestListeners())];
    return () => undo.forEach((step) => step());
  }, [stage]);
  useEffect(() => {
    if (!plot) return;
    stage.show(plot);
    stage.keepFitted();
  }, [stage, plot]);
  useEffect(() => {
    if (controlled) stage.select(selected);
  }, [stage, controlled, selected]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!pressKey(stage, listeners, event.key, event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const [from, to] = [stage.marker(state.measuringFrom), stage.marker(state.selected)];
  const measuring =
    from &&
    (to && to !== from
      ? `Measuring from ${from.label} to ${to.label}.`
      : `Measuring from ${from.label}: click the other end, or press N.`);
  return (
    <div className="scene" onKeyDown={onKeyDown}>
      {hasWebgl() && <WebglLayer stage={stage} />}
      <canvas
        ref={overlay}
        className="scene-layer scene-overlay"
        tabIndex={0}
        role="application"
        aria-label={`${label}. Arrows orbit, Shift and arrows pan, plus and minus zoom, N selects the next marker.`}
      />
      <SceneButtons stage={stage}>{children}</SceneButtons>
      <div className="scene-notices" role="status">
        {state.trouble && <p>{TROUBLES[state.trouble]}</p>}
        {measuring && <p>{measuring}</p>}
        <span className="sr-only">{stage.measure()?.label ?? (to && `${to.label} selected`)}</span>
      </div>
    </div>
  );
}
