import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';

export interface Hotkey {
  /** A key is written like `Alt+Shift+1`, `Mod+Z` (Ctrl or Command), `?`, `Space` or `ArrowLeft`. */
  readonly key: string;
  readonly does: string;
  /** Keys of one group that do the same thing share a line. */
  readonly group: string;
}

interface Binding extends Hotkey {
  readonly run?: (event: KeyboardEvent) => void;
}

export const useBindings = create<readonly Binding[]>(() => []);

function bind(bindings: readonly Binding[]): () => void {
  useBindings.setState((bound) => [...bound, ...bindings], true);
  return () => useBindings.setState((bound) => bound.filter((binding) => !bindings.includes(binding)), true);
}

const PUNCTUATION = new Map([
  ['Minus', '-'],
  ['Equal', '='],
  ['Slash', '/'],
  ['Period', '.'],
  ['Comma', ','],
]);

/** Option turns a Mac's letters into symbols, and some layouts shift their digits, so those go by position. */
function keyName({ key, code, altKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (!altKey || /^[a-z]$/i.test(key)) return key;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION.get(code) ?? key;
}

function chordOf(event: KeyboardEvent): string {
  const name = keyName(event);
  // A symbol such as ? needs Shift on one layout and not on another.
  const shift = event.shiftKey && (event.altKey || /^\w+$/.test(name));
  const held = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shift && 'Shift'];
  return [...held.filter(Boolean), name].join('+').toLowerCase();
}

const CLAIMS_KEYS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable], [role=dialog], [role=menu]';

/** On a Mac, Option with E, I, N or U begins an accent in the focused box, whether or not the key is prevented. */
function withoutAccent(run: () => void): void {
  const box = document.activeElement instanceof HTMLElement ? document.activeElement : undefined;
  box?.blur();
  setTimeout(() => {
    box?.focus();
    run();
  }, 20);
}

let liveGroups: readonly string[] | undefined;

/** While the component is mounted, keys of other groups do nothing, even those that are bound later. */
export function useOnlyHotkeysOf(groups: readonly string[]): void {
  useLayoutEffect(() => {
    liveGroups = groups;
    return () => (liveGroups = undefined);
  }, [groups]);
}

function dispatch(event: KeyboardEvent): void {
  if (!event.key || event.isComposing) return;
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  // A form of figures has no use for a question mark, and is where a referee's caret nearly always is.
  const claimed = within(CLAIMS_KEYS) && !(event.key === '?' && within('[data-figures]'));
  if (claimed && !event.altKey) return;
  const chord = chordOf(event);
  const binding = useBindings.getState().findLast(({ key, run }) => run && key.toLowerCase() === chord);
  if (!binding) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that resolves or undoes must act once, even if it is held down.
  if (event.repeat && (event.altKey || event.ctrlKey || event.metaKey || event.key === ' ')) return;
  if (liveGroups && !liveGroups.includes(binding.group)) return;
  if (event.key === 'Dead') withoutAccent(() => binding.run?.(event));
  else binding.run?.(event);
}

window.addEventListener('keydown', dispatch, { capture: true });

/**
 * Binds keys while the component is mounted; the latest binding of a key wins. Alt keys work everywhere, and all others
 * only outside text fields, dialogs and menus. With no `run` the keys are only listed, for a widget that reads its own.
 */
export function useHotkeys(hotkeys: readonly Hotkey[], run?: (index: number, event: KeyboardEvent) => void): void {
  const pressed = useEffectEvent((index: number, event: KeyboardEvent) => run?.(index, event));
  const live = run !== undefined;
  const listing = JSON.stringify(hotkeys);
  useEffect(() => {
    const listed = JSON.parse(listing) as Hotkey[];
    return bind(listed.map((hotkey, index) => (live ? { ...hotkey, run: (event) => pressed(index, event) } : hotkey)));
  }, [listing, live]);
}

export function useHotkey(hotkey: Hotkey, run?: (event: KeyboardEvent) => void): void {
  useHotkeys([hotkey], run && ((_, event) => run(event)));
}

const ARROWS = new Map<string, [down: number, across: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

export const arrowStep = (key: string) => ARROWS.get(key);
