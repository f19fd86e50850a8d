import { MAX_NAME_LENGTH } from '../../base/core/names';
import { isContactName } from './contact-names';

export const contactNameProblem = (name: string, noun: 'vessel' | 'landmark'): string | undefined =>
  isContactName(name) ? `${name} is a name that teams give their contacts, so no ${noun} may have it.` : undefined;

/** What is wrong with a vessel's name, if anything. */
export function vesselNameProblem(name: string): string | undefined {
  if (name.trim() === '') return 'A vessel needs a name.';
  if ([...name].length > MAX_NAME_LENGTH) return `A vessel's name has at most ${MAX_NAME_LENGTH} characters.`;
  if (/[:,;#]/.test(name)) return `"${name}" holds one of : , ; # and orders use those as punctuation.`;
  if (/\p{Cc}/u.test(name)) return "A vessel's name cannot hold a line break or a control character.";
  return contactNameProblem(name, 'vessel');
}

/** `T1` for `Valiant T1`, where its ship is understood. */
export const nameAboard = (name: string, ship: string): string =>
  name.startsWith(`${ship} `) ? name.slice(ship.length + 1) : name;
