import { Lexer, type MarkedToken, type Token } from 'marked';

export interface MarkdownLine {
  readonly words: string;
  readonly struck: string;
  readonly isBullet: boolean;
}

/** The parser's time grows with the square of the marks in a text, so a text with more is left as it is. */
const MOST_MARKS = 120;
const MARK = /[*_~`[\\<]/g;

const marksIn = (text: string): number => text.match(MARK)?.length ?? 0;

/** A line without its bullet, number or heading mark. Chats have no blocks that span lines, so each is lexed alone. */
function withoutBlockMark(line: string): { text: string; isBullet: boolean } {
  const text = line.replace(/```(?:[a-z]*$)?/g, '').trim();
  if (/^[•◦‣▪]/.test(text)) return { text: text.slice(1).trim(), isBullet: true };
  const isMarked = /^(?:[-*+]|\d{1,2}[.)]|#{1,6}) +[^-*+>\s]|^(?:[-*+]|\d{1,2}[.)]|#{1,6}) +\*+\p{L}/u.test(text);
  const [block] = isMarked && marksIn(text) <= MOST_MARKS ? (new Lexer().blockTokens(text) as MarkedToken[]) : [];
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
  const marks = marksIn(paragraph);
  if (marks > MOST_MARKS && texts.length > 1) return texts.flatMap((text) => readInline([text]));
  if (marks === 0 || marks > MOST_MARKS) return texts.map((words) => ({ words, struck: '' }));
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
export function readMarkdown(lines: readonly string[]): MarkdownLine[] {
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
