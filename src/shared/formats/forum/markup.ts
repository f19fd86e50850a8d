/** One line of a paste, parted into what its author wrote and what they quoted or struck out. */
export interface MarkedLine {
  readonly own: string;
  readonly quoted: string;
  readonly struck: string;
  /** A quote opens here and never closes, or closes here and never opened. */
  readonly broken?: 'opens' | 'closes';
}

interface Tag {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly span: 'quoted' | 'struck';
  readonly closes: boolean;
  paired: boolean;
}

const SPAN_TAG = /\[(\/?)(quote|q|s|strike|del|-)(?:[= ](?:"[^"]{0,200}"|[^\]"]){0,300})?\]/gi;

/** Each line's quote and strike tags, with those that have a partner marked. */
function tagsOf(lines: readonly string[]): Tag[][] {
  const open = { quoted: [] as Tag[], struck: [] as Tag[] };
  return lines.map((text, line) =>
    [...text.matchAll(SPAN_TAG)].map((match) => {
      const span = /^q/i.test(match[2] ?? '') ? 'quoted' : 'struck';
      const closes = match[1] === '/';
      const tag: Tag = { line, start: match.index, end: match.index + match[0].length, span, closes, paired: false };
      const partner = closes ? open[span].pop() : undefined;
      if (partner) partner.paired = tag.paired = true;
      if (!closes) open[span].push(tag);
      return tag;
    }),
  );
}

/** Follows BBCode's quotes and strikes across lines and through nesting, and Markdown's within a line. */
export function markLines(lines: readonly string[]): MarkedLine[] {
  const depth = { quoted: 0, struck: 0 };
  return tagsOf(lines).map((tags, index) => {
    const text = lines[index] ?? '';
    const parts = { own: '', quoted: '', struck: '' };
    let broken: MarkedLine['broken'];
    let from = 0;
    const take = (to: number) => {
      parts[depth.quoted > 0 ? 'quoted' : depth.struck > 0 ? 'struck' : 'own'] += `${text.slice(from, to)} `;
    };
    for (const tag of tags) {
      // `[s]` by itself may be part of a name.
      if (!tag.paired && tag.span === 'struck') continue;
      take(tag.start);
      from = tag.end;
      if (tag.paired) depth[tag.span] += tag.closes ? -1 : 1;
      else broken = tag.closes ? 'closes' : 'opens';
    }
    take(text.length);

    if (/^\s*(>|&gt;)/.test(parts.own)) [parts.quoted, parts.own] = [parts.quoted + parts.own, ''];
    const own = parts.own.replace(/~~([^~]+)~~/g, (_, struck: string) => {
      parts.struck += `${struck} `;
      return ' ';
    });
    return { own: own.trim(), quoted: parts.quoted.trim(), struck: parts.struck.trim(), broken };
  });
}

const STYLE_TAG =
  /\[\/?(?:b|i|u|c|o|tt|color|colour|size|font|code|icode|pre|spoiler|ispoiler|list|li|ul|ol|\*|center|left|right|indent|noparse|plain|url|hr)(?:=[^\]]{0,200})?\]/gi;

/** The words of a line, without the bold, bullets, code marks and invisible characters that forums add. */
export const withoutStyle = (text: string): string =>
  text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(STYLE_TAG, '')
    .replace(/&nbsp;/g, ' ')
    .replace(/&deg;/g, '°')
    .replace(/^\s*(?:[-*+•]|\d{1,2}[.)]|#{1,6})\s+/, '')
    .replace(/\|\||`|(?<!\\)\*|(?<![\p{L}\p{N}\\])_{1,3}|(?<!\\)_{1,3}(?![\p{L}\p{N}])/gu, '')
    .replace(/\\([^\p{L}\p{N}\s])/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
