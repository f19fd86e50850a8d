import { didYouMean, nameKey } from '../../base/core/names';
import { refuse, type Refused } from '../../base/core/result';

const LETTERS = (
  'Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike ' +
  'November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
).split(' ');

const names: string[] = [];

/** Alpha for 0, Zulu for 25, Alpha2 for 26. */
export function contactName(index: number): string {
  const lap = Math.floor(index / LETTERS.length);
  return (names[index] ??= `${LETTERS[index % LETTERS.length]}${lap > 0 ? lap + 1 : ''}`);
}

const CONTACT_NAME = new RegExp(`^(${LETTERS.join('|')}|Juliet|Xray)([2-9]|[1-9]\\d+)?$`, 'i');

export const isContactName = (name: string): boolean => CONTACT_NAME.test(name.trim());

/** Folds the other common spellings of two letters into the ones that sheets print. */
export const contactKey = (name: string): string =>
  nameKey(name)
    .replace(/^juliet(?=\d*$)/, 'juliett')
    .replace(/^xray(?=\d*$)/, 'x-ray');

/** Refuses an intent's target. `known` holds only names that the team knows. */
export const noSuchTarget = (team: string, target: string, known: readonly string[]): Refused =>
  refuse('no-such-target', `${team} has no contact, vessel or landmark called ${target}.${didYouMean(target, known)}`);
