/** Line breaks and control characters would end a row, or steer a terminal. */
export const withoutControls = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ');

// Forums have no escape for a mention or a bare link, and some strip invisible characters, so look-alikes stand in.
const inert = (text: string): string =>
  withoutControls(text)
    .replaceAll('@', '＠')
    .replace(/:(?=\/\/|[\w+-]+:)/g, '∶')
    .replace(/(?<=\bwww)\./gi, '․');

export const markdownText = (text: string): string =>
  inert(text)
    .trim()
    .replace(/[\\`*_[\]<>|~#&$^]/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

export const bbcodeText = (text: string): string => inert(text).replaceAll('[', '［').replaceAll(']', '］');

export const htmlText = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);
