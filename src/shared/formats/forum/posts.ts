import { nameKey } from '../../base/core/names';
import { markLines, withoutStyle, type MarkedLine } from './markup';
import { namedHeader, stampedHeader, type PostHeader } from './post-header';

export interface PostLine {
  /** In the paste, from 1. A line that is partly quoted appears once for each part. */
  readonly number: number;
  readonly text: string;
  readonly voice: 'header' | 'own' | 'quoted' | 'struck' | 'signature';
  /** It stands in or near a quote whose extent cannot be told. */
  readonly maybeQuoted?: boolean;
}

export interface Post {
  /** Missing for what stands before the first header. */
  readonly author?: string;
  readonly time: string;
  readonly lines: readonly PostLine[];
}

interface RawPost {
  readonly header?: PostHeader;
  readonly headerLine?: PostLine;
  readonly lines: (MarkedLine & { readonly number: number })[];
}

const FORWARDED = /^-+ ?(original|forwarded) message ?-+$/i;
const QUOTE_LEAD = /^(?:quote:?|quote from:? .*|originally posted by .*|.{1,160} (?:wrote|said): ?(?:↑.*)?)$/i;
const QUOTE_END = /^click to expand/i;
const SIGNATURE = /^(?:--|_{5,}|\[sig(?:nature)?\].*|sent from my .*)$/i;

function cutAtHeaders(lines: readonly MarkedLine[], authors: ReadonlySet<string>): RawPost[] {
  const words = lines.map(({ own }) => withoutStyle(own));
  let headers = words.map(stampedHeader);
  // A bare name is weak evidence: where a program marks the posts, it is a greeting or a sign-off.
  if (!headers.some(Boolean)) headers = words.map((line) => namedHeader(line, authors));

  const posts: RawPost[] = [{ lines: [] }];
  lines.forEach((line, index) => {
    const number = index + 1;
    const header = FORWARDED.test(words[index - 1] ?? '') ? undefined : headers[index];
    if (!header) return void posts.at(-1)?.lines.push({ ...line, number });
    const whole = words[index] ?? '';
    const text = whole.slice(0, whole.length - header.rest.length).trim();
    // What follows a chat header may itself start with a quote mark.
    const [rest = line] = markLines([header.rest]);
    const first = { ...line, own: rest.own, quoted: line.quoted || rest.quoted, number };
    posts.push({ header, headerLine: { number, text, voice: 'header' }, lines: [first] });
  });
  return posts;
}

/**
 * A thread copied from the page has lost its quote tags, and keeps only "alice wrote:". After that, a line that an
 * earlier post holds is a quote, and any other up to the next blank line may be one.
 */
function voicesOf({ lines, headerLine }: RawPost, earlier: ReadonlySet<string>): PostLine[] {
  const voiced: PostLine[] = headerLine ? [headerLine] : [];
  const strayClose = lines.findLastIndex(({ broken }) => broken === 'closes');
  let rest: 'own' | 'quoted' | 'signature' = 'own';
  let lead: 'none' | 'waiting' | 'inside' | 'past' = 'none';
  let unclosed = false;

  for (const [index, { number, own, quoted, struck, broken }] of lines.entries()) {
    if (quoted) voiced.push({ number, text: quoted, voice: 'quoted' });
    if (struck) voiced.push({ number, text: struck, voice: 'struck' });
    if (quoted && lead === 'waiting') lead = 'none';
    if (quoted.startsWith('>>> ') && !quoted.startsWith('>>> >')) unclosed = true;
    if (broken === 'opens') unclosed = true;
    if (own === '') {
      if (lead === 'inside') lead = 'past';
      continue;
    }

    const words = withoutStyle(own);
    if (FORWARDED.test(words)) rest = 'quoted';
    else if (rest === 'own' && SIGNATURE.test(own)) rest = 'signature';

    if (QUOTE_LEAD.test(words) || QUOTE_END.test(words)) {
      lead = QUOTE_END.test(words) ? 'none' : 'waiting';
      voiced.push({ number, text: own, voice: 'quoted' });
      continue;
    }
    if (lead === 'waiting') lead = 'inside';
    const near = unclosed || index <= strayClose;
    const repeated = (near || lead !== 'none') && earlier.has(nameKey(words));
    const maybeQuoted = !repeated && (near || lead === 'inside');
    voiced.push({ number, text: own, voice: repeated ? 'quoted' : rest, ...(maybeQuoted && { maybeQuoted }) });
  }
  return voiced;
}

/** Cuts a paste into posts, and tells each author's own words from the rest. `authors` holds known names' keys. */
export function postsOf(lines: readonly string[], authors: ReadonlySet<string>): Post[] {
  const earlier = new Set<string>();
  return cutAtHeaders(markLines(lines), authors).flatMap((raw) => {
    const voiced = voicesOf(raw, earlier);
    for (const { text } of voiced) earlier.add(nameKey(withoutStyle(text)));
    return voiced.length === 0 ? [] : [{ author: raw.header?.author, time: raw.header?.time ?? '', lines: voiced }];
  });
}
