import type { ReactNode } from 'react';
import { useHotkeys } from '../ui/hotkeys';
import { useStorageFailed } from '../ui/kept-store';
import { KeyList } from '../ui/key-list';
import type { Undoable } from './undo';
import './workshop.css';

const SCREENS = [
  { path: '/', title: 'Console' },
  { path: '/editor', title: 'Scenario editor' },
  { path: '/shipyard', title: 'Shipyard' },
] as const;

const UNDO_KEYS = ['Mod+Z', 'Alt+Z'].map((key) => ({ key, does: 'Undo', group: 'General' }));
const REDO_KEYS = ['Mod+Shift+Z', 'Alt+Y'].map((key) => ({ key, does: 'Redo', group: 'General' }));

interface WorkshopBarProps<T> {
  title: (typeof SCREENS)[number]['title'];
  steps: Undoable<T>;
  menu?: ReactNode;
  children?: ReactNode;
}

export function WorkshopBar<T>({ title, steps, menu, children }: WorkshopBarProps<T>) {
  const { useSteps, undo, redo } = steps;
  const { past, future } = useSteps();
  useHotkeys(UNDO_KEYS, undo);
  useHotkeys(REDO_KEYS, redo);
  return (
    <header className="workshop-bar row wrap">
      <title>{`${title} · Contact: Red Control`}</title>
      <h1>{title}</h1>
      {menu}
      <button className="quiet" data-repeats disabled={past.length === 0} onClick={undo}>
        Undo
      </button>
      <button className="quiet" data-repeats disabled={future.length === 0} onClick={redo}>
        Redo
      </button>
      <span className="grow danger" role="alert">
        {useStorageFailed() && 'This browser is not keeping your work. Save it to a file.'}
      </span>
      <nav className="row" aria-label="Screens">
        {SCREENS.filter((screen) => screen.title !== title).map((screen) => (
          <a key={screen.path} className="button quiet" href={screen.path}>
            {screen.title}
          </a>
        ))}
      </nav>
      <KeyList />
      {children}
    </header>
  );
}
