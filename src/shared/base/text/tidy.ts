const FULL_WIDTH_OFFSET = 0xfee0;

/** Line ends, spaces and digits as a plain editor would have written them. Every line keeps its number. */
export const plainText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/[０-９．＋－]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '');

/** Without the fence that comes along when a block is copied from a chat or a forum. */
export const unfenced = (text: string): string => text.replace(/^```\w*$/gm, '');

export const oneLine = (text: string): string => plainText(text).replace(/\s+/g, ' ').trim();

/** Without the quotation marks, straight or curly, that stand round the whole of it. */
export const unquoted = (text: string): string => /^["“”„'‘’«](.*)["“”'‘’»]$/.exec(text)?.[1]?.trim() ?? text;

/** A piece of the input, short and printable enough for a refusal. */
export function quoted(text: string): string {
  const shown = [...text.slice(0, 200).replace(/\p{Cc}/gu, ' ')];
  return `"${shown.slice(0, 70).join('')}${shown.length > 70 ? '…' : ''}"`;
}

/** Every character that people and word processors use for a minus, to go inside a character class. */
export const DASHES = '\\-−–—‐‑';

const ANY_DASH = new RegExp(`[${DASHES}]`, 'g');

export const plainDashes = (text: string): string => text.replace(ANY_DASH, '-');

/** Empty, or filled in only to show that it was not forgotten. */
export const isBlank = (cell: string): boolean => /^(-*|n\/a)$/i.test(plainDashes(cell));
