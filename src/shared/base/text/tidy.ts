const FULL_WIDTH_OFFSET = 0xfee0;

/** Normalises line ends, spaces and digits, without changing any line's number. */
export const plainText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/[０-９．＋－]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '');

/** A block that is copied from a chat or a forum often brings its code fence along. */
export const unfenced = (text: string): string => text.replace(/^```\w*$/gm, '');

export const oneLine = (text: string): string => plainText(text).replace(/\s+/g, ' ').trim();

export const unquoted = (text: string): string => /^["“”„'‘’«](.*)["“”'‘’»]$/.exec(text)?.[1]?.trim() ?? text;

export function quoted(text: string): string {
  const shown = [...text.slice(0, 200).replace(/\p{Cc}/gu, ' ')];
  return `"${shown.slice(0, 70).join('')}${shown.length > 70 ? '…' : ''}"`;
}

/** People and word processors write a minus as any of these. The string is escaped for a character class. */
export const DASHES = '\\-−–—‐‑';

const ANY_DASH = new RegExp(`[${DASHES}]`, 'g');

export const plainDashes = (text: string): string => text.replace(ANY_DASH, '-');

export const isBlank = (cell: string): boolean => /^(-*|n\/a)$/i.test(plainDashes(cell));
