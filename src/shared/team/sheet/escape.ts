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

const TO_FULL_WIDTH = 0xfee0;

/** Discord and Slack share no way to escape a mark, so each becomes its full-width twin, which neither acts on. */
export const chatText = (text: string): string =>
  inert(text).replace(/[<>&#*_~`|[\]\\]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH));

export const htmlText = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);
