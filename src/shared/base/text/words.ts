import { whole } from '../space/rounding';

export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const spanText = (from: number, to: number): string => (from === to ? String(from) : `${from}-${to}`);

export const percent = (share: number): string => `${whole(100 * share)}%`;
