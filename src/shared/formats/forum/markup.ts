import type { Token as BbcodeToken } from '@bbob/parser/Token';
import { createLexer } from '@bbob/parser/lexer';
import { Lexer, type MarkedToken, type Token } from 'marked';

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
  const tags = (createLexer(line).tokenize() as BbcodeToken[]).filter((token) => token.isTag());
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

/** Follows quotes and strikes across lines and through nesting. `own` keeps its other tags, and `plain` has none. */
function readBbcode(lines: readonly string[]) {
  const depth = { quoted: 0, struck: 0 };
  return pairedTags(lines).map((tags, index) => {
    const text = lines[index] ?? '';
    const parts = { own: '', plain: '', quoted: '', struck: '' };
    const add = (written: string, plain = written) => {
      if (depth.quoted > 0 || depth.struck > 0) parts[depth.quoted > 0 ? 'quoted' : 'struck'] += written;
      else [parts.own, parts.plain] = [parts.own + written, parts.plain + plain];
    };
    let broken: MarkupLine['broken'];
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

/** The parser's time grows with the square of the marks in a text, so a text with more is left as it is. */
const MOST_MARKUP = 120;
const MARKUP = /[*_~`[\\<]/g;

const markupIn = (text: string): number => text.match(MARKUP)?.length ?? 0;

/** A line without its bullet, number or heading mark. Chats have no blocks that span lines, so each is lexed alone. */
function withoutBlockMark(line: string): { text: string; isBullet: boolean } {
  const text = line.replace(/```(?:[a-z]*$)?/g, '').trim();
  if (/^[•◦‣▪]/.test(text)) return { text: text.slice(1).trim(), isBullet: true };
  const isMarked = /^(?:[-*+]|\d{1,2}[.)]|#{1,6}) +[^-*+>\s]|^(?:[-*+]|\d{1,2}[.)]|#{1,6}) +\*+\p{L}/u.test(text);
  const [block] = isMarked && markupIn(text) <= MOST_MARKUP ? (new Lexer().blockTokens(text) as MarkedToken[]) : [];
  if (block?.type === 'list') return { text: block.items[0]?.text ?? text, isBullet: true };
  return { text: block?.type === 'heading' ? block.text : text, isBullet: false };
}

/** Adds the tokens' text to the last of `lines`, and starts another at each line break. */
function addTokens(
  tokens: readonly Token[],
  lines: { words: string; struck: string }[],
  part: 'words' | 'struck',
): void {
  const add = (text: string) =>
    text.split('\n').forEach((piece, index) => {
      if (index > 0) lines.push({ words: '', struck: '' });
      const line = lines.at(-1);
      if (line) line[part] += piece;
    });
  for (const token of tokens as readonly MarkedToken[]) {
    const isLabelled = token.type === 'link' && token.raw.startsWith('[') && !token.raw.includes('\n');
    if (token.type === 'del') addTokens(token.tokens, lines, 'struck');
    else if (token.type === 'strong' || token.type === 'em' || isLabelled) addTokens(token.tokens, lines, part);
    else if (token.type === 'escape') add(token.text);
    // Chats close `**` in places where Markdown does not, and leave the marks behind.
    else add(token.raw.replace(/[*`]|<\/?(?:b|i|u|strong|em|br ?\/?)>/g, ''));
  }
}

function readInline(texts: readonly string[]): { words: string; struck: string }[] {
  const paragraph = texts.join('\n');
  const marks = markupIn(paragraph);
  if (marks > MOST_MARKUP && texts.length > 1) return texts.flatMap((text) => readInline([text]));
  if (marks === 0 || marks > MOST_MARKUP) return texts.map((words) => ({ words, struck: '' }));
  const lines = [{ words: '', struck: '' }];
  addTokens(Lexer.lexInline(paragraph), lines, 'words');
  return lines;
}

const ENTITIES: Record<string, string> = { nbsp: ' ', deg: '°', amp: '&', quot: '"', '#39': "'" };

const tidied = (words: string): string =>
  words
    .replace(/&(nbsp|deg|amp|quot|#39);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(/^([^|]*)\|\|([^|]+)\|\|([^|]*)$/, '$1$2$3')
    .replace(/\s+/g, ' ')
    .trim();

/** The words of each line, and what is struck out in it. `~~` may span the lines of a paragraph. */
function readMarkdown(lines: readonly string[]) {
  const blocks = lines.map(withoutBlockMark);
  const paragraphs: string[][] = [];
  let isOpen = false;
  for (const { text } of blocks) {
    if (isOpen && text !== '') paragraphs.at(-1)?.push(text);
    else paragraphs.push([text]);
    const toggles = text.split('~~').length % 2 === 0;
    isOpen = text !== '' && isOpen !== toggles;
  }
  return paragraphs.flatMap(readInline).map(({ words, struck }, index) => ({
    words: tidied(words),
    struck: struck.trim(),
    isBullet: blocks[index]?.isBullet ?? false,
  }));
}

/** One line of a paste, with its BBCode and Markdown read. */
export interface MarkupLine {
  /** What its author wrote and did not quote or strike out, as it was pasted. */
  readonly own: string;
  /** The same without bold, bullets and the like. */
  readonly words: string;
  readonly quoted: string;
  readonly struck: string;
  /** A quote opens here and never closes, or closes here and never opened. */
  readonly broken?: 'opens' | 'closes';
  readonly isBullet: boolean;
  readonly indent: number;
  /** A chat has marked it as edited. */
  readonly isEdited: boolean;
}

export const QUOTE_MARK = /^(?:\s*(?:>|&gt;))+/;
/** A cross or a warning sign may mean "not this", so only these stand for bullets. */
const EMOJI_BULLET = /^(\s*)[✅✔☑➡▶👉🔹🔸]\ufe0f?\s*/u;
const EDITED = /(?:\(edited\)|<this message was edited>)$/i;
/** Discord's page has words for screen readers, which a copy runs into the name, the time or `(edited)` before them. */
const READ_ALOUD =
  /(?<=\(edited\)|\d|[AP]M\]?|\d\])\p{Lu}\p{Ll}+day,? [\p{L}\d ,]{6,25} (?:at )?\d\d?:\d\d(?: [AP]M)?(?=$| ?—)| ?Role icon, [^—:]{1,100}?(?= —|:|$)/gu;

export function readMarkup(lines: readonly string[]): MarkupLine[] {
  const parted = readBbcode(lines.map((line) => line.replace(READ_ALOUD, ''))).map((line) =>
    QUOTE_MARK.test(line.own) ? { ...line, own: '', plain: '', quoted: `${line.quoted}${line.own}`.trim() } : line,
  );
  const markdown = readMarkdown(parted.map(({ plain }) => plain.replace(EMOJI_BULLET, '$1- ')));
  return parted.map(({ own, quoted, struck, broken }, index) => {
    const { words = '', struck: crossed = '', isBullet = false } = markdown[index] ?? {};
    return {
      own: crossed === '' ? own.trim() : words,
      words: words.replace(EDITED, '').trim(),
      quoted,
      struck: `${struck} ${crossed}`.trim(),
      broken,
      isBullet,
      indent: own.length - own.trimStart().length,
      isEdited: EDITED.test(words),
    };
  });
}
