import { nameKey } from '../../base/core/names';
import { oneLine, unquoted } from '../../base/text/tidy';
import type { Box } from './read-cells';

/** What a column of a table holds. */
export type ColumnRole =
  | Box
  | 'vessel'
  | 'team'
  | 'turn'
  | 'time'
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'target'
  | 'shot-energy'
  /** `Fire laser?`, which is answered with yes, no or a target. */
  | 'fires'
  | 'detonate'
  | 'comment'
  /** About the answer or the vessel, and no order: a mail address, a score, the mass. */
  | 'other';

/** `Burn (k):` is `burn`. */
export const titleKey = (cell: string): string =>
  nameKey(unquoted(oneLine(cell.slice(0, 300))))
    .replace(/[([].*[)\]]|[°º?:*.!,#]/g, ' ')
    .replace(/[_/–—-]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();

/** Times, the best first. A form that lets an answer be changed keeps the time of the change apart. */
export const TIME_TITLES = [
  ...[
    'last modified time',
    'completion time',
    'timestamp',
    'time stamp',
    'submitted at',
    'submitted',
    'submission date',
  ],
  ...['date submitted', 'date time', 'zeitstempel', 'horodateur', 'marca temporal', 'start time', 'date', 'time'],
];

const OTHER =
  /^(?:(?:(?:what is|what's) )?(?:your )?(?:(?:player|user|forum|first|last|full|discord|captain|officer)(?:'s)? ?)?(?:name|handle|e ?mail(?: address)?|player|captain|officer|role)|(?:response |respondent )?id|no|(?:total )?(?:score|points)|(?:points|feedback) .*|quiz feedback|side|design|kind|state|status|mass|vector|bat|battery|rep|card|code|[xyzt])$/;
const COMMENT = /\b(?:comments?|notes?|remarks?|messages?|questions?|anything else|feedback)\b/;

/** The words that decide what a title is about. The first that a title holds wins. */
const KEYWORDS: readonly (readonly [ColumnRole, RegExp])[] = (
  [
    ['detonate', 'detonates?'],
    ['target', 'targets?'],
    ['fires', 'lasers?|fires?|firing|shoots?|shots?'],
    ['release', 'releases?d?|launch(?:es|ed)?|deploy'],
    ['elevation', 'elevation|elev|pitch'],
    ['bearing', 'bearing|heading|course|brg'],
    ['engines', 'engines?'],
    ['burn', 'burns?|thrust|accelerate|acceleration'],
    ['scan', 'scans?|scanning|sensors?'],
    ['reactor', 'reactors?|reac|generate'],
    ...(['guard', 'helm', 'keep', 'intent', 'left', 'right', 'up', 'down'] as const).map(
      (role) => [role, role] as const,
    ),
    ['fuse', 'fu[sz]e'],
    ['energy', 'energy|reported'],
    ['orders', 'orders?'],
    ['vessel', 'vessels?|ship'],
    ['team', 'team'],
    ['turn', 'turn'],
  ] as const
).map(([role, pattern]) => [role, new RegExp(`^(?:${pattern})$`)]);

/** The rest of a question. A word that is not here, such as `next` or `enemy`, may change what is being asked. */
const QUESTION_WORDS = new Set(
  (
    "what what's which who whom how much many hard far is are do does will would should you your our its it the a an this these " +
    'to for of in on at with into from want like wish use put give go goes take set enter choose select please new ordered ' +
    'other any active output power strength level range k deg degrees number no name torpedo torpedoes drone drones and or ' +
    'contact be amount turn vessel ship team orders energy ordering commanding playing'
  ).split(' '),
);

/** These may stand together in one title, which is then about the first. */
const COMPATIBLE = ['target fires', 'elevation bearing', 'engines burn'];
const WEAK: readonly ColumnRole[] = ['energy', 'orders', 'vessel', 'team', 'turn'];

function roleByWords(key: string): ColumnRole | undefined {
  const words = key
    .replace(/\bthis turn\b/, '')
    .split(' ')
    .filter(Boolean);
  const isKnown = (word: string) => QUESTION_WORDS.has(word) || KEYWORDS.some(([, pattern]) => pattern.test(word));
  if (!words.every(isKnown)) return undefined;
  const asked = /^(?:which|what) (vessel|ship|team|turn)\b/.exec(key)?.[1];
  if (asked) return asked === 'team' || asked === 'turn' ? asked : 'vessel';
  const roles = KEYWORDS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([role]) => role);
  const strong = roles.filter((role) => !WEAK.includes(role));
  if (strong.length > 1 && !COMPATIBLE.includes(strong.join(' '))) return undefined;
  const [role] = roles;
  const isEnergy = /\b(?:energy|power)\b/.test(key);
  if (isEnergy && roles.includes('fires')) return 'shot-energy';
  if (role === 'fires' && /\b(?:at|who|whom|contact)\b/.test(key)) return 'target';
  if (role === 'target') return /\b(?:range|energy|power)\b/.test(key) ? undefined : role;
  return isEnergy && role === 'burn' ? 'engines' : role;
}

/** What a title, or a form's question, asks for. Any number that tells repeated columns apart is left out of account. */
export function roleOf(title: string): ColumnRole | undefined {
  const aside = /[([](.*)[)\]]/.exec(title.slice(0, 300))?.[1] ?? '';
  if (/\b(?:(?:next|last) turn|backup|previous)\b/i.test(aside)) return undefined;
  const key = titleKey(title);
  if (TIME_TITLES.includes(key)) return 'time';
  if (OTHER.test(key)) return 'other';
  const unit = /^energy$/i.test(aside) ? ' energy' : '';
  const bare = key.replace(/(?<=\p{L}) ?\d{1,2}\b|\b(?:first|second|third|another)\b/gu, '').trim();
  // A grid question puts its row in brackets: `Orders [Burn]`.
  const row = /\[/.test(title) ? roleByWords(`${bare} ${titleKey(aside)}`.trim()) : undefined;
  return row ?? roleByWords(bare + unit) ?? (COMMENT.test(key) ? 'comment' : undefined);
}
