export const POST_FORMATS = ['bbcode', 'markdown', 'discord'] as const;
export type PostFormat = (typeof POST_FORMATS)[number];

/** In characters. The least leaves room for a title, a table's head and a row. */
export const POST_LIMIT = { least: 500, most: 1_000_000 } as const;

/** Where a format has a limit of its own, it holds unless another is given. */
export const USUAL_LIMITS: Partial<Record<PostFormat, number>> = { discord: 2000 };

const TABLE_RULE = /^\|[\s:|-]+\|$/;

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

/** A paragraph in runs of whole lines that each fit. Every run of a Markdown table has the table's head. */
function runsOf(paragraph: string, room: number, format: PostFormat): string[] {
  if (paragraph.length <= room) return [paragraph];
  const lines = paragraph.split('\n');
  const rule = format === 'markdown' ? lines.findIndex((line) => TABLE_RULE.test(line)) : -1;
  const tableHead = lines.slice(0, rule + 1).join('\n');
  const head = rule > 0 && tableHead.length < room / 2 ? `${tableHead}\n` : '';
  const rows = lines.slice(head ? rule + 1 : 0).flatMap((line) => piecesOf(line, room - head.length));
  return packed(rows, '\n', room - head.length).map((run) => head + run);
}

function packed(pieces: readonly string[], joint: string, room: number): string[] {
  const packs: string[] = [];
  for (const piece of pieces) {
    const last = packs.at(-1);
    if (last !== undefined && last.length + joint.length + piece.length <= room) {
      packs.splice(-1, 1, last + joint + piece);
    } else packs.push(piece);
  }
  return packs;
}

interface Splitting {
  readonly format: PostFormat;
  readonly limit: number;
  /** Heads each part of a split post, before its number. It is already safe in this format. */
  readonly title: string;
}

/**
 * Posts of at most `limit` characters, cut at blank lines where that is enough. Each renders by itself, so long as no
 * markup but a table spans lines. A text that fits is left alone.
 */
export function splitPost(text: string, { format, limit, title }: Splitting): string[] {
  if (text.length <= limit) return [text];
  const [name] = piecesOf(title, Math.floor(limit / 5));
  const head = (part: number, parts: number) => `${name} (${part}/${parts})\n\n`;
  const room = limit - head(9999, 9999).length;
  const runs = text
    .trim()
    .split(/\n{2,}/)
    .flatMap((paragraph) => runsOf(paragraph, room, format));
  return packed(runs, '\n\n', room).map((part, index, parts) => head(index + 1, parts.length) + part);
}
