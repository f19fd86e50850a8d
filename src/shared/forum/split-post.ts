export type PostFormat = 'bbcode' | 'markdown';

/** In characters. The least leaves room for a title, a table's head and a row. */
export const POST_LIMIT = { least: 500, most: 1_000_000 } as const;

/** Markup that spans lines: a part that ends inside it closes it, and the next part opens it again. */
interface Frame {
  readonly opening: string;
  readonly closing: string;
}

interface Row {
  readonly text: string;
  /** The frame that is still open after this row. */
  readonly frame?: Frame;
}

const MARKDOWN_RULE = /^\|[\s:|-]+\|$/;

function frameOpenedBy(line: string, next: string, format: PostFormat): Frame | undefined {
  if (format === 'markdown') {
    const fence = /^`{3,}/.exec(line)?.[0];
    if (fence) return { opening: line, closing: fence };
    return MARKDOWN_RULE.test(next) ? { opening: `${line}\n${next}`, closing: '' } : undefined;
  }
  const tag = /^\[(code|table)\]/.exec(line)?.[1];
  if (!tag || line.endsWith(`[/${tag}]`)) return undefined;
  const head = tag === 'table' && next.startsWith('[tr][th]') ? `\n${next}` : '';
  return { opening: `[${tag}]${head}`, closing: `[/${tag}]` };
}

/** Paragraphs, each with the blank line before it. A blank line inside a frame does not end one. */
function paragraphsOf(text: string, format: PostFormat): Row[][] {
  const lines = text.trimEnd().split('\n');
  const paragraphs: Row[][] = [[]];
  let frame: Frame | undefined;
  lines.forEach((line, index) => {
    if (frame?.closing === '' && !line.startsWith('|')) frame = undefined;
    if (!frame && line === '') paragraphs.push([]);
    if (!frame) frame = frameOpenedBy(line, lines[index + 1] ?? '', format);
    else if (frame.closing !== '' && line.endsWith(frame.closing)) frame = undefined;
    paragraphs.at(-1)?.push({ text: line, frame });
  });
  return paragraphs;
}

/** Cuts a line that no post could hold: at a space if there is one, and never inside a character or an escape. */
function piecesOf(line: string, room: number): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > room) {
    const space = rest.lastIndexOf(' ', room - 1);
    let cut = space > room / 2 ? space + 1 : room;
    while (cut > 1 && /[\\\ud800-\udbff]/.test(rest.charAt(cut - 1))) cut--;
    pieces.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...pieces, rest];
}

function pack(paragraphs: readonly Row[][], room: number): string[] {
  const parts: string[] = [];
  let part = '';
  let frame: Frame | undefined;
  const closing = (open?: Frame) => (open?.closing ? `\n${open.closing}` : '');
  const startAnother = () => {
    if (part.trim() !== '') parts.push(part.trimEnd() + closing(frame));
    part = frame ? frame.opening.slice(0, room / 2) : '';
  };

  for (const paragraph of paragraphs) {
    const length = paragraph.reduce((total, { text }) => total + text.length + 1, 0);
    // A paragraph that must be cut anyway starts where it is, unless only its head would fit there.
    if (part.length + length > room && (length <= room || part.length > room / 2)) startAnother();
    for (const row of paragraph) {
      const spare = room - Math.min(room / 2, frame?.opening.length ?? 0) - closing(row.frame).length - 1;
      for (const piece of piecesOf(row.text, Math.floor(spare))) {
        if (part.length + 1 + piece.length + closing(row.frame).length > room) startAnother();
        part += part === '' ? piece : `\n${piece}`;
      }
      frame = row.frame;
    }
  }
  startAnother();
  return parts;
}

interface Splitting {
  readonly format: PostFormat;
  readonly limit: number;
  /** Heads each part of a split post, before its number. It is already safe in this format. */
  readonly title: string;
}

/** Posts of at most `limit` characters, each of which renders by itself. One that fits is left alone. */
export function splitPost(text: string, { format, limit, title }: Splitting): string[] {
  if (text.length <= limit) return [text];
  const [name] = piecesOf(title, Math.floor(limit / 5));
  const head = (part: number, parts: number) => `${name} (${part}/${parts})\n\n`;
  const parts = pack(paragraphsOf(text, format), limit - head(9999, 9999).length);
  return parts.map((part, index) => head(index + 1, parts.length) + part);
}
