import { create } from 'zustand';

interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'note' | 'warn' | 'danger';
}

const MOST_SHOWN = 3;
const SHOWN_FOR_MS = { note: 4000, warn: 9000, danger: 9000 };

const useToasts = create<readonly Toast[]>(() => []);
let lastId = 0;

/** A toast that stays until it is taken down, and whose words can change meanwhile. */
export function lastingToast(text: string, tone: Toast['tone'] = 'note') {
  const id = ++lastId;
  const change = (edit: (shown: readonly Toast[]) => readonly Toast[]) => useToasts.setState(edit, true);
  change((shown) => [...shown.filter((each) => each.text !== text), { id, text, tone }].slice(-MOST_SHOWN));
  return {
    say: (words: string) => change((shown) => shown.map((each) => (each.id === id ? { ...each, text: words } : each))),
    takeDown: () => change((shown) => shown.filter((each) => each.id !== id)),
  };
}

/** A toast never takes the focus or a click, and replaces one of the same words. The function returned takes it down. */
export function toast(text: string, tone: Toast['tone'] = 'note'): () => void {
  const { takeDown } = lastingToast(text, tone);
  setTimeout(takeDown, SHOWN_FOR_MS[tone]);
  return takeDown;
}

/** Each screen that calls `toast` mounts this once. */
export function Toasts() {
  const toasts = useToasts();
  return (
    <div className="toasts" role="status" aria-live="polite">
      {toasts.map(({ id, text, tone }) => (
        <p key={id} className="toast" data-tone={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
