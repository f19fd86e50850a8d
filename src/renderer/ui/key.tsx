export const MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

const CAPS = new Map([
  ['Mod', MAC ? '⌘' : 'Ctrl'],
  ['Alt', MAC ? '⌃' : 'Alt'],
  ['Escape', 'Esc'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
]);

export const keyText = (chord: string): string =>
  chord
    .split(/\+(?!$)/)
    .map((name) => CAPS.get(name) ?? name)
    .join(' ');

/** A key cap stays out of its button's accessible name, unless it is `spoken`. */
export function Key({ children, spoken = false }: { children: string; spoken?: boolean }) {
  return (
    <kbd className="key" aria-hidden={!spoken}>
      {keyText(children)}
    </kbd>
  );
}
