import { listed } from '../../base/text/words';

const MOST_NAMED = 3;

export const someOf = (names: readonly string[]): string =>
  listed(names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

export const endingText = ({ winner }: { winner?: string }): string =>
  winner ? `The game ends in victory for ${winner}.` : 'The game ends.';
