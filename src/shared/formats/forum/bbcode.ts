import { createLexer } from '@bbob/parser/lexer';
import type { Token } from '@bbob/parser/Token';

/** One line of a paste, parted into what its author wrote and what they quoted or struck out. */
export interface BbcodeLine {
  /** With its other tags still in it. */
  readonly own: string;
  /** The same with none. */
  readonly plain: string;
  readonly quoted: string;
  readonly struck: string;
  /** A quote opens here and never closes, or closes here and never opened. */
  readonly broken?: 'opens' | 'closes';
}

interface Tag {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly closes: boolean;
  paired: boolean;
}

type Span = 'quoted' | 'struck';

const spanOf = (name: string): Span | undefined =>
  /^(?:quote|q)$/.test(name) ? 'quoted' : /^(?:s|strike|del|-)$/.test(name) ? 'struck' : undefined;

/** Any other word in brackets, such as `[10:02]` or `[T1]`, is text. */
const STYLE =
  /^(?:b|i|u|c|o|tt|colou?r|size|font|i?code|pre|i?spoiler|list|ul|ol|center|left|right|indent|noparse|plain|url|hr|h[1-6]|heading|table|tr|user|highlight)$/;

function standIn({ name, closes }: Tag): string | undefined {
  if (name === '*' || name === 'li') return closes ? '' : ' • ';
  if (name === 'td' || name === 'th') return closes ? ' | ' : '';
  return STYLE.test(name) ? '' : undefined;
}

const MOST_BRACKETS = 200;

/** The lexer is given one line at a time, so that a stray bracket cannot swallow the posts after it. */
function tagsIn(line: string): Tag[] {
  const brackets = line.split('[', MOST_BRACKETS + 2).length - 1;
  if (brackets === 0 || brackets > MOST_BRACKETS) return [];
  const tags = (createLexer(line).tokenize() as Token[]).filter((token) => token.isTag());
  return tags.map((token) => ({
    name: token.getName().toLowerCase(),
    start: token.getStart(),
    end: token.getEnd(),
    closes: token.isEnd(),
    paired: false,
  }));
}

function pairedTags(lines: readonly string[]): Tag[][] {
  const open: Record<Span, Tag[]> = { quoted: [], struck: [] };
  const tags = lines.map(tagsIn);
  for (const tag of tags.flat()) {
    const span = spanOf(tag.name);
    const partner = span && tag.closes ? open[span].pop() : undefined;
    if (partner) partner.paired = tag.paired = true;
    if (span && !tag.closes) open[span].push(tag);
  }
  return tags;
}

/** Follows quotes and strikes across lines and through nesting. */
export function readBbcode(lines: readonly string[]): BbcodeLine[] {
  const depth = { quoted: 0, struck: 0 };
  return pairedTags(lines).map((tags, index) => {
    const text = lines[index] ?? '';
    const parts = { own: '', plain: '', quoted: '', struck: '' };
    const add = (written: string, plain = written) => {
      if (depth.quoted > 0 || depth.struck > 0) parts[depth.quoted > 0 ? 'quoted' : 'struck'] += written;
      else [parts.own, parts.plain] = [parts.own + written, parts.plain + plain];
    };
    let broken: BbcodeLine['broken'];
    let from = 0;
    for (const tag of tags.filter(({ start }) => start >= 0)) {
      const span = spanOf(tag.name);
      const written = text.slice(tag.start, tag.end);
      add(text.slice(from, tag.start));
      from = tag.end;
      // `[s]` by itself may be part of a name.
      if (!span || (!tag.paired && span === 'struck')) add(written, standIn(tag));
      else if (tag.paired) depth[span] += tag.closes ? -1 : 1;
      else broken = tag.closes ? 'closes' : 'opens';
      if (span && tag.paired) add(' ');
    }
    add(text.slice(from));
    return { ...parts, quoted: parts.quoted.trim(), struck: parts.struck.trim(), broken };
  });
}
