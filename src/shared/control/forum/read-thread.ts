import { memoised } from '../../base/core/memoised';
import { ok, refuse, type Refusal, type Result } from '../../base/core/result';
import { figureText } from '../../base/text/limits';
import { plainText } from '../../base/text/tidy';
import { isBefore } from '../../base/text/timestamps';
import type { Author, ForumMemory, PostRecord } from '../../formats/forum/forum-note';
import { inDoubt } from '../../formats/forum/post-line';
import { readPost } from '../../formats/forum/read-post';
import type { PostLine } from '../../formats/forum/posts';
import type { Game } from '../../model/game/game';
import { CONTROL } from '../../model/team/audience';
import { viewFor } from '../../view/view-for';
import { gameContext } from '../orders/game-context';
import { GivenOrders } from './given-orders';
import { judgePost } from './judge-post';
import { knownPosts, type KnownPost } from './known-posts';
import { ownSheetOf, withSheetQuoted } from './own-sheet';
import {
  authoredPosts,
  barOn,
  isByOnlooker,
  mayBeGreeting,
  mayBeTalk,
  openingPost,
  type AuthoredPost,
} from './post-authors';
import { editOf, recordOf } from './post-records';
import { withUntraced } from './untraced-posts';
import type { Mend, ReadLine, ReadPost } from './verdict';

export const MAX_THREAD_LENGTH = 2_000_000;
const MAX_THREAD_LINES = 80_000;

export interface ThreadOptions extends Partial<ForumMemory> {
  /** The team of every post whose author is not known. Other teams' posts are then refused. */
  readonly team?: string;
  readonly authors?: readonly Author[];
  readonly mends?: readonly Mend[];
  /** The marks of the shots that wait at the desk. */
  readonly waiting?: ReadonlySet<string>;
}

const unjudged = ({ number, text, voice }: PostLine): ReadLine => ({
  number,
  text,
  verdict: { is: voice === 'own' ? 'ignored' : voice },
});

/** What every post of one paste is read against. */
function threadOf(posts: readonly AuthoredPost[], game: Game, options: ThreadOptions) {
  const { records = [], untraced = [], entered = new Map<string, number>(), waiting = new Set<string>() } = options;
  const contextOf = memoised((team?: string) => gameContext(game, team ?? CONTROL));
  const meaningsOf = (index: number) => {
    const each = posts[index];
    return each?.team ? readPost(each.post.lines, { context: contextOf(each.team), isName: each.isName }) : [];
  };
  const known = withUntraced(knownPosts(posts, records, game.turn), meaningsOf, untraced, game);
  const replaced = new Set(known.map(({ replaces }) => replaces?.key));
  const ofThisTurn = records.filter(({ turn }) => turn === game.turn);
  const present = new Map<string, PostRecord>(ofThisTurn.map((record) => [record.key, record]));
  return {
    posts,
    turn: game.turn,
    from: options.team,
    entered,
    waiting,
    known,
    /** The records of this turn's posts, to which each post is added as it is read. */
    present,
    /** Each team's newest post so far that has orders. */
    newestOf: new Map<string | undefined, KnownPost>(),
    lastOf: new Map(posts.map(({ team }, index) => [team, index])),
    opening: openingPost(posts, game.turn),
    mends: new Map(options.mends?.map((mend) => [mend.line, mend])),
    sheetOf: memoised((team: string) => ownSheetOf(viewFor(game, team))),
    contextOf,
    givenBy: memoised((team?: string) => {
      const standing = [...present.values()].filter((each) => each.team === team && !replaced.has(each.key));
      return new GivenOrders(contextOf(team), standing, waiting);
    }),
  };
}

type Thread = ReturnType<typeof threadOf>;

const OLDER_POST = inDoubt('This is older than a post above it, which it would overrule.');

/** Why a post's place in the thread puts its orders in doubt. */
function misplacement(
  authored: AuthoredPost,
  index: number,
  speaksFor: string | undefined,
  thread: Thread,
): Refusal | undefined {
  const { post, rival } = authored;
  const name = post.header?.author;
  if (mayBeGreeting(authored, thread.from)) {
    return inDoubt(`"${name}" above may be a greeting, or the start of a post that is not ${speaksFor}'s.`);
  }
  if (rival !== undefined) {
    return inDoubt(`This may be by ${rival}, in answer to ${name}. If so, take the second name out of the paste.`);
  }
  if (index >= thread.opening) return undefined;
  return { cause: 'before-turn', message: `This was posted before Control opened turn ${thread.turn}.` };
}

/** Notes a post's record, and works out what an edit of it takes back. */
function recorded(known: KnownPost, lines: readonly ReadLine[], { present, waiting }: Thread): Partial<ReadPost> {
  const record = recordOf(known, lines, present.get(known.key));
  const edit = known.replaces && editOf(known.replaces, record, [...present.values()], waiting, lines[0]?.number ?? 1);
  present.set(record.key, record);
  return { record, ...(edit && { edit, edited: true }) };
}

function readThreadPost(authored: AuthoredPost, index: number, thread: Thread): ReadPost {
  const { post, team, stranger, isHeaderLike, isName } = authored;
  const { mends, entered, waiting, newestOf } = thread;
  const [author, known] = [post.header?.author, thread.known[index]];
  const speaksFor = mayBeGreeting(authored, thread.from) ? (thread.from ?? thread.posts[index - 1]?.team) : team;
  if (!known || (isByOnlooker(authored) && speaksFor === undefined)) {
    return { author, team, stranger, lines: post.lines.map(unjudged) };
  }

  const newest = newestOf.get(team);
  const isOlder = newest !== undefined && isBefore(known.time, newest.time);
  const lines = judgePost(speaksFor ? withSheetQuoted(post.lines, () => thread.sheetOf(speaksFor)) : post.lines, {
    context: thread.contextOf(speaksFor),
    known,
    mends,
    entered,
    waiting,
    given: thread.givenBy(speaksFor),
    barred: barOn(author, speaksFor, thread.from),
    isTeamsLast: thread.lastOf.get(team) === index,
    misplaced: misplacement(authored, index, speaksFor, thread) ?? (isOlder ? OLDER_POST : undefined),
    isHeaderLike,
    isName,
    isHeaderUnread: mayBeTalk(authored, thread.posts[0]),
    mayBeOthers: authored.rival !== undefined || (team ?? thread.from) === undefined,
  });
  if (mayBeGreeting(authored, thread.from) && !lines.some(({ mark }) => mark)) return { author, team, stranger, lines };

  const isLive = lines.some(({ verdict }) => ['orders', 'shout', 'dropped'].includes(verdict.is));
  if (isLive && !isOlder) newestOf.set(team, known);
  const shown = { author, team: speaksFor, stranger, lines };
  return speaksFor !== undefined && (isLive || known.replaces || lines.some(({ unread }) => unread))
    ? { ...shown, ...recorded(known, lines, thread) }
    : shown;
}

/** Gives every line of a pasted post or thread a verdict. A post is read from its own team's view alone. */
export function readThread(text: string, game: Game, options: ThreadOptions = {}): Result<ReadPost[]> {
  const pasted = text.length > MAX_THREAD_LENGTH ? undefined : plainText(text).split('\n');
  if (!pasted || pasted.length > MAX_THREAD_LINES) {
    const most = `${figureText(MAX_THREAD_LENGTH)} characters and ${figureText(MAX_THREAD_LINES)} lines`;
    return refuse('too-long', `A paste has at most ${most}. Paste only the latest pages of the thread.`);
  }
  const posts = authoredPosts(pasted, game, options.authors ?? [], options.team);
  const thread = threadOf(posts, game, options);
  return ok(posts.map((post, index) => readThreadPost(post, index, thread)));
}
