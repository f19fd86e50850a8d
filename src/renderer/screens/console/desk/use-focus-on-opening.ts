import { useEffect, useEffectEvent } from 'react';
import { useOpening } from '../common/tool';

const answered = new WeakSet<object>();

/** Runs when a panel is called for by its key, and not when its tab is merely passed through. */
export function useFocusOnOpening(id: string, focus: () => void): void {
  const opening = useOpening((state) => state.opening);
  const take = useEffectEvent(focus);
  useEffect(() => {
    if (opening?.id !== id || answered.has(opening)) return;
    // The console's frame first focuses the panel as a whole, so this must come after it.
    const timer = setTimeout(() => {
      answered.add(opening);
      take();
    });
    return () => clearTimeout(timer);
  }, [id, opening]);
}
