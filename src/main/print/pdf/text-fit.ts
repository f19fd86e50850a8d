import { BOLD, REGULAR, type Typeface } from './typeface';

export interface FontStyle {
  readonly size: number;
  readonly bold?: boolean;
}

export const faceOf = ({ bold }: FontStyle): Typeface => (bold ? BOLD : REGULAR);

export const widthOf = (text: string, font: FontStyle): number => (faceOf(font).line(text).width * font.size) / 1000;

function lettersWithin(letters: readonly string[], font: FontStyle, width: number, tail = ''): number {
  let [fits, over] = [0, Math.min(letters.length, 400) + 1];
  while (over - fits > 1) {
    const count = (fits + over) >> 1;
    if (widthOf(letters.slice(0, count).join('') + tail, font) <= width) fits = count;
    else over = count;
  }
  return fits;
}

/** Text that is too wide shrinks as far as `least` points, and only then is cut with an ellipsis. */
export function fitted(text: string, font: FontStyle, width: number, least: number): { text: string; size: number } {
  const natural = widthOf(text, font);
  if (natural <= width) return { text, size: font.size };
  const size = Math.floor((10 * font.size * width) / natural) / 10;
  if (size >= least) return { text, size };
  const letters = [...text];
  const kept = letters.slice(0, lettersWithin(letters, { ...font, size: least }, width, '…'));
  return { text: `${kept.join('').trimEnd()}…`, size: least };
}

export function wrapped(text: string, font: FontStyle, width: number): string[] {
  const space = widthOf(' ', font);
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let [line, used] = ['', 0];
    for (let word of paragraph.split(/\s+/).filter(Boolean)) {
      if (line !== '' && used + widthOf(word, font) > width) {
        lines.push(line);
        [line, used] = ['', 0];
      }
      if (widthOf(word, font) > width) {
        const letters = [...word];
        for (let count; (count = Math.max(1, lettersWithin(letters, font, width))) < letters.length;) {
          lines.push(letters.splice(0, count).join(''));
        }
        word = letters.join('');
      }
      line += line === '' ? word : ` ${word}`;
      used += widthOf(word, font) + space;
    }
    lines.push(line);
  }
  return lines;
}
