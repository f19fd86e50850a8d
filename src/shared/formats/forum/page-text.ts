import { TIMESTAMP_PARTS } from '../../base/text/timestamps';

const BUTTON =
  '(?:top|quote|reply|like[sd]?|report|share|edit|delete|save|award|follow|upvote|downvote|bookmark|add bookmark|contact|online|offline|view thread|[+·•|])';
const RANK =
  '(?:(?:(?:well-known|active|new|senior|junior|full|hero|staff|registered|site|global|super|sr\\.|jr\\.) )?(?:member|user|moderator|admin(?:istrator)?)|newbie|veteran|regular|leader|guest|op|app|thread starter|original poster)';
const PROFILE =
  '(?:posts|messages|joined|location|reaction score|reactions|points|likes|karma|contact|has thanked|been thanked)';

const FURNITURE = new RegExp(
  `^(?:(?:${BUTTON} ?){1,6}|${RANK}|${PROFILE}(?::.*| [\\d,]+)?|\\d+ (?:likes?|repl(?:y|ies))|last edit(?:ed)?\\b.*|to me|\\p{Lu}|[-–—=_*·•\\s]+)$`,
  'iu',
);

/** A button, a rank, a line of a profile or a rule, which comes along when a page is copied. */
export const isPageFurniture = (words: string): boolean => words.length < 120 && FURNITURE.test(words);

const AGO =
  /\b(?:\d+|an?) ?(?:[smhdw]|mo|sec|min|hr|second|minute|hour|day|week|month|year)s?\.? ago\b|\b\d+(?:[mhd]|mo)\b|\b(?:just now|a moment ago)\b/gi;
const POST_NUMBER = /#\d+\b/g;
const AROUND_A_TIME =
  /(?:today|yesterday)(?= at|,| \d|$)|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|at|on|post(?:ed)?|by|reply|edited|utc|gmt|[ecmp][sd]t|ces?t|bst)\b/gi;
const STAMP_PARTS = [...TIMESTAMP_PARTS.map(({ source }) => new RegExp(source, 'gi')), AGO, POST_NUMBER];
const EDGE = '[\\s\\-–—·•|,:;()[\\]<>«»@=+]';
const EDGES = new RegExp(`^${EDGE}+|(?<!${EDGE})${EDGE}+$`, 'g');

/** What is left of a short line that has a date, a time or a post's number, without them. Other lines give nothing. */
export function besideStamp(words: string): string | undefined {
  if (words.length > 120 || !/\d|now|ago/.test(words)) return undefined;
  const unstamped = STAMP_PARTS.reduce((text, part) => text.replace(part, '\n'), words);
  if (unstamped === words) return undefined;
  const pieces = unstamped.replace(AROUND_A_TIME, '\n').split('\n');
  return pieces
    .map((piece) => piece.replace(EDGES, ''))
    .filter((piece, index) => piece !== '' && !(index > 0 && /^\d+$/.test(piece)))
    .join(' ');
}
