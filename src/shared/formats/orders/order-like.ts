import { shortCodes } from '../../model/vessels/short-codes';
import { isContactName } from '../../model/names/contact-names';
import type { OrderContext } from './context';

const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const AMOUNT = '(?:[+−–-]?\\.?\\d+(?:[.,]\\d+)?|(?:max|maximum|full|off|zero|one|two|three)\\b)';
/** After these, a figure counts something that no order does. */
const COUNTING =
  '(?![\\d:/%]|[.,]\\d| ?(?:[ap]\\.?m|st|nd|rd|th|of|more|(?:sec|second|min|minute|hr|hour|day|night|week|month|year|time|page|game|player|post|cop|kid)(?:s|ies)?|people)\\b)';
const LINKS = '(?:\\W{1,3}(?:to|at|by|of|for|with|is|it|be|a|about|around|energy|power|output)\\b){0,3}\\W{0,3}';
const CARD_WORD =
  '(?:heading|hdg|bearing|elev|elevation|pitch|burn(?:s|ing)?|thrust(?:ers?)?|accel(?:erat\\w+)?|decelerat\\w+|engines?|scan(?:s|ning|ners?)?|sensors?|reactors?|guard|fu[sz]e|helm|lasers?|energy|starboard)';
/** These are everyday words too, so they count only where the figure ends the order. */
const EVERYDAY_WORD =
  '(?:left|right|up|down|port|course|head|steer|climb|dive|range|speed|power|rotate|release|launch|fire)';
const ORDER_ENDS = `(?= ?(?:$|[°º,;!)]|\\.(?!\\d)|[+−–-]\\d|(?:k|deg|degrees?|and|then|please|pls|for|this|too|now|instead|from|if|${EVERYDAY_WORD}|${CARD_WORD})\\b))`;

const WITH_FIGURE = any(
  `\\b${CARD_WORD}${LINKS}${AMOUNT}${COUNTING}`,
  `\\b${EVERYDAY_WORD}${LINKS}[+−–-]?\\d+(?:\\.\\d+)?${ORDER_ENDS}`,
  `\\bturn(?:ing)? (?:to|by) \\d+${COUNTING}`,
  `\\d ?(?:k|°|º|deg|degrees?)? ?(?:(?:to|for|into|on|of) (?:the )?)?${CARD_WORD}\\b`,
  '(?:\\d ?(?:°|º|deg|degrees?)|\\b(?:turn|go|come) \\d+|^\\W*\\d+) (?:to (?:the )?)?(?:left|right|up|down|port)\\b',
);
const WITHOUT_FIGURE = any(
  '\\b(?:fir(?:e|ing)|shoot)\\W{0,3}(?:\\w+ ){0,2}la[sz][eo]r|\\bdet[oa]nat(?:e|ing)|\\bopen fire|\\b(?:hold|cease) (?:\\w+ )?fire',
  '\\b(?:release|launch|deploy|fire|drop|send|blow)(?: \\w+){0,3} (?:torp|drone|fish\\b)',
  '^\\W*(?:(?:the|our|both|all) )*(?:torps?|torpedo(?:es|s)?|drones?|fish) ?:|\\bping (?:them|it|everything)|\\b(?:burn|go|run|engines?)\\W+flat out',
  "\\b(?:full|max(?:imum)?|half|no|don['’]?t|do not|stop|cut)(?: the)? (?:burn|thrust|scan|engines?|shoot|fire|launch|release)",
  '\\b(?:active|passive) (?:scan|sensor)|\\b(?:maintain|hold|keep|same|change|reverse) (?:\\w+ )?(?:heading|course)|\\b(?:all|full) (?:stop|speed)',
  '\\bturn (?:hard )?(?:left|right|a?round|port|starboard)\\b|\\bsame (?:orders|as last (?:turn|time))',
  "\\b(?:we|ships?|both|all|everyone|everything|rest|others|just)(?:['’]ll| will)? (?:coasts?|drifts?)\\b",
  '\\bhelm\\W{1,3}(?:[A-Z]{1,2} ?\\d|[+−–-]\\d|P[PSR]\\b|Q\\b)',
);
const SHORT_FORM = /(?:^|[\s,;:])(?:h|lt|rt|dn|b|e|s|r) ?(?:[+−–-]?\d|max\b)/gi;
const AIMED =
  /\b(?:fir(?:e|ing)|shoot|laser|zap|hit|kill|attack|target|engage|ram|intercept|match|evade|avoid|dodge|chase|follow|approach|towards?|(?:head|go|turn|aim|point|steer|run) (?:to|for|at|from))(?: (?:at|on|with|from|the|contact|back))* ([\w-]+)/gi;

/** Whether a line holds an order's words. A figure beside one is enough, since a missed order costs a team its turn. */
export const hasOrderWords = (words: string): boolean =>
  WITH_FIGURE.test(words.replace(/\bturn \d+\b(?! ?(?:°|º|deg|left|right|up|down|to ))/gi, 'then')) ||
  WITHOUT_FIGURE.test(words) ||
  (words.match(SHORT_FORM)?.length ?? 0) > 1 ||
  [...words.matchAll(AIMED)].some(([, target = '']) => isContactName(target));

const GAME_WORD = any(
  `\\b(?:${CARD_WORD}|fires?|firing|shoots?|shots?|torp\\w*|drones?|contacts?|enem(?:y|ies)|range|release|launch(?:ing)?|coast|intercept|evade|detonat\\w+)\\b`,
  '\\d ?(?:k\\b|°)',
);

/** Whether a line speaks of the battle at all. */
export const hasGameWords = (words: string): boolean =>
  GAME_WORD.test(words) || (words.match(/\b[A-Z][\w-]+/g) ?? []).some(isContactName);

const HEDGED = any(
  '\\b(?:unless|only (?:if|when|once|after)|(?<!see you )next turn|not (?:now|yet)|ignore|disregard|cancel|scratch|instead)\\b',
  '^\\W*(?:if|when|once|until|after|provided|maybe)\\b|\\b(?:as before|as above|unchanged|rest the same)\\b',
);

/** Whether a note beside orders may put a condition on them, put them off, or take them back. */
export const mayQualifyOrders = (note: string): boolean =>
  HEDGED.test(note) || (/\bif\b/i.test(note) && hasGameWords(note));

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['’]/g, "['’]");
const whole = (names: readonly string[], flags: string) =>
  new RegExp(`(?<![\\p{L}\\d])(?:${[...names.map(escaped), '[TD]\\d{1,2}'].join('|')})(?![\\p{L}\\d])`, flags);

const patterns = new WeakMap<OrderContext, { names: RegExp; codes: RegExp }>();

/** Whether a line names one of the writer's vessels. `a valiant effort` does not. */
export function namesVessel(words: string, context: OrderContext): boolean {
  let known = patterns.get(context);
  if (!known) {
    const names = context.vessels.filter(({ ship }) => !ship).map(({ name }) => name);
    known = { names: whole(names, 'giu'), codes: whole([...shortCodes(context.vessels).values()], 'u') };
    patterns.set(context, known);
  }
  const isPlainWord = ({ 0: name, index }: RegExpExecArray) =>
    /^\p{Ll}+$/u.test(name) && /\b(?:an?|i|we|very|so|quite|most|really) $/i.test(words.slice(0, index));
  return known.codes.test(words) || [...words.matchAll(known.names)].some((match) => !isPlainWord(match));
}
