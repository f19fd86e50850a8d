import { nameKey, nearestName } from '../../base/core/names';
import type { Declaration } from '../../model/orders/card';

export type WeaponType = Declaration['type'];

const WEAPON_WORDS = /\bfir(?:e|ing)\W{0,3}(?:\w+ )?la[sz][eo]r|\bdet[oa]nat/i;
const ORDER_AND_FIGURE =
  /\b(?:heading|bearing|elevation|left|right|up|down|turn|burn|engines?|scan|reactor|guard|fuse)\W{0,3}(?:to |at )?(?:[+−–-]?\d|max\b|off\b)/i;
const OTHER_ORDERS = /\b(?:release|rel|launch)\b.{0,70}\b[TD]\d|\bhelm\W{1,3}(?:[A-Z]{1,2} ?\d|[+−–-]\d|P[PSR]\b|Q\b)/i;
const SHORT_FORM = /(?:^|[\s,;:])(?:h|lt|rt|dn|b|e|s|r) ?(?:[+−–-]?\d|max\b)/gi;

/**
 * Whether a line that cannot be read was meant as an order. It errs toward yes: a false alarm costs Control one
 * click, and a dropped order costs a team its turn. `names` are those of the author's vessels, and their codes.
 */
export function looksLikeOrder(words: string, names: readonly string[]): boolean {
  if (WEAPON_WORDS.test(words) || OTHER_ORDERS.test(words)) return true;
  // "Good luck in turn 5" is talk, and "turn 30 left" is not.
  if (ORDER_AND_FIGURE.test(words.replace(/\bturn \d+\b(?!\W{0,3}(?:°|deg|left|right|up|down))/gi, ''))) return true;
  if ((words.match(SHORT_FORM)?.length ?? 0) > 1) return true;

  const key = nameKey(words);
  const [subject = '', ...rest] = key.split(':');
  const addressed = (name: string) => {
    const after = key.startsWith(name) ? key.slice(name.length) : undefined;
    if (after === undefined || /^[\p{L}'’]/u.test(after)) return false;
    return rest.length > 0 || /\d|\b(?:same|clear|keep|coasts?|fires?|max)\b/.test(after);
  };
  if (names.map(nameKey).some(addressed)) return true;
  // Codes are so short that any small word is near one.
  const longer = names.filter((name) => name.length > 4);
  return rest.length > 0 && nearestName(subject, longer) !== undefined;
}

/** `FIRE LASER!` or `DETONATE!` with no vessel or target, as it is shouted in a public thread. */
export function bareShout(words: string): WeaponType | undefined {
  const shout = /^\W{0,5}(fire lasers?|detonate)(?:\W{0,10}|\s?[!.,(–—-]+[\s(]*details? [^:\d]{0,60})$/i.exec(
    words,
  )?.[1];
  return shout === undefined ? undefined : /^fire/i.test(shout) ? 'fire' : 'detonate';
}

/** The turn that a line such as `Turn 5` or `Orders for turn 5:` names. */
export function turnNamed(words: string): number | undefined {
  const figure = /^(?:(?:[^:\d]{1,60} )?orders?,? (?:for )?)?turn (\d{1,6})(?: orders?)?[.:!]?(?: ?#.*)?$/i.exec(
    words,
  )?.[1];
  return figure === undefined ? undefined : Number(figure);
}
