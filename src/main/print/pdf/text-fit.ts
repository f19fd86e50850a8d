import { BOLD, REGULAR, type Typeface } from './typeface';

export interface Type {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
}

export const faceOf = ({ bold }: Type): Typeface => (bold ? BOLD : REGULAR);

export const widthOf = (text: string, type: Type): number => (faceOf(type).line(text).width * type.size) / 1000;

/** How many of the letters fit the width with `tail` after them. */
function lettersWithin(letters: readonly string[], type: Type, width: number, tail = ''): number {
  let [fits, over] = [0, Math.min(letters.length, 400) + 1];
  while (over - fits > 1) {
    const count = (fits + over) >> 1;
    if (widthOf(letters.slice(0, count).join('') + tail, type) <= width) fits = count;
    else over = count;
  }
  return fits;
}

/** Smaller type, down to `least`, and only then an ellipsis. */
export function fitted(text: string, type: Type, width: number, least: number): { text: string; size: number } {
  const natural = widthOf(text, type);
  if (natural <= width) return { text, size: type.size };
  const size = Math.floor((10 * type.size * width) / natural) / 10;
  if (size >= least) return { text, size };
  const letters = [...text];
  const kept = letters.slice(0, lettersWithin(letters, { ...type, size: least }, width, '…'));
  return { text: `${kept.join('').trimEnd()}…`, size: least };
}

/** Lines no wider than `width`. A word that is wider by itself is broken. */
export function wrapped(text: string, type: Type, width: number): string[] {
  const space = widthOf(' ', type);
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let [line, used] = ['', 0];
    for (let word of paragraph.split(/\s+/).filter(Boolean)) {
      if (line !== '' && used + widthOf(word, type) > width) {
        lines.push(line);
        [line, used] = ['', 0];
      }
      if (widthOf(word, type) > width) {
        const letters = [...word];
        for (let count; (count = Math.max(1, lettersWithin(letters, type, width))) < letters.length;) {
          lines.push(letters.splice(0, count).join(''));
        }
        word = letters.join('');
      }
      line += line === '' ? word : ` ${word}`;
      used += widthOf(word, type) + space;
    }
    lines.push(line);
  }
  return lines;
}
