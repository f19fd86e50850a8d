import { findNamed, nameKey } from '../../base/core/names';
import { ok, refuse, type Refusal, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { plainText } from '../../base/text/tidy';
import { isBefore } from '../../base/text/timestamps';
import { isHeaderLike } from '../../formats/forum/find-headers';
import { authorsByKey, obviousAuthors, type Author, type PostRecord } from '../../formats/forum/forum';
import type { DatedRecord } from '../../formats/forum/marks';
import { postsOf, type Post } from '../../formats/forum/posts';
import type { PostLine } from '../../formats/forum/voices';
import { viewContext, type OrderContext } from '../../formats/orders/context';
import type { Game } from '../../model/game/game';
import { CONTROL } from '../../model/team/audience';
import type { TeamView } from '../../model/team/team-view';
import { viewFor } from '../../view/view-for';
import { gameContext } from '../orders/game-context';
import { firstReleaseMarks } from './first-release-marks';
import { judgePost } from './judge-post';
import { knownPosts, type KnownPost } from './known-posts';
import { withSheetQuoted } from './own-sheet';
import { editOf } from './post-edit';
import type { GivenOrder } from './second-thoughts';
import type { Mend, ReadLine, ReadPost } from './verdict';

export const MAX_THREAD_LENGTH = 500_000;

export interface ThreadOptions {
  /** The team of every post whose author is not known. Other teams' posts are then refused. */
  readonly team?: string;
  readonly authors?: readonly Author[];
  readonly mends?: readonly Mend[];
  /** The turn in which each marked line was dealt with. */
  readonly entered?: ReadonlyMap<string, number>;
  readonly records?: readonly DatedRecord[];
  /** The marks of the shots that wait at the desk. */
  readonly waiting?: ReadonlySet<string>;
}

function barOn(author: string | undefined, team: string | undefined, only: string | undefined): Refusal | undefined {
  if (team === undefined) {
    const message = author ? `Say which team ${author} speaks for.` : 'Say which team this post is from.';
    return { cause: 'no-team', message };
  }
  if (only === undefined || team === only) return undefined;
  return { cause: 'other-team', message: `${author} speaks for ${team}, and this paste is from ${only}.` };
}

const unread = ({ number, text, voice }: PostLine): ReadLine => ({
  number,
  text,
  verdict: { is: voice === 'own' ? 'ignored' : voice },
});

/** A post's record, with the shots that an earlier paste entered and that it still holds. */
function recordOf(known: KnownPost, lines: readonly ReadLine[], earlier: PostRecord | undefined): PostRecord {
  const { same, replaces: _replaces, doubt: _doubt, ...identity } = known;
  const taken = lines.flatMap(({ verdict, shotMarks = [] }) =>
    verdict.is === 'orders' ? [{ orders: verdict.orders, shotMarks }] : [],
  );
  const cards = taken.flatMap(({ orders }) => orders.filter((order) => order.type === 'card'));
  const shots = taken.flatMap(({ orders, shotMarks }) =>
    orders
      .filter((order) => order.type !== 'card')
      .map((declaration, index) => ({ mark: shotMarks[index] ?? '', declaration })),
  );
  const held = new Set(lines.flatMap(({ shotMarks = [] }) => shotMarks));
  const kept = earlier?.shots.filter(({ mark }) => held.has(mark) && !shots.some((shot) => shot.mark === mark)) ?? [];
  return { ...identity, cards: [...(same?.cards ?? []), ...cards], shots: [...kept, ...shots] };
}

const ordersOf = ({ key, cards, shots }: PostRecord): GivenOrder[] =>
  [...cards, ...shots.map(({ declaration }) => declaration)].map((order) => ({ order, post: key }));

function memoised<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as V);
}

/** Gives every line of a pasted post or thread a verdict. A post is read from its own team's view alone. */
export function readThread(text: string, game: Game, options: ThreadOptions = {}): Result<ReadPost[]> {
  const pasted = text.length > MAX_THREAD_LENGTH ? undefined : plainText(text).split('\n');
  if (!pasted || pasted.length > LIMITS.rows) {
    const most = `${figureText(MAX_THREAD_LENGTH)} characters and ${figureText(LIMITS.rows)} lines`;
    return refuse('too-long', `A paste has at most ${most}. Paste only the latest pages of the thread.`);
  }
  const { turn } = game;
  const { entered = new Map<string, number>(), records = [], waiting = new Set<string>() } = options;
  const chosen = (options.authors ?? []).filter(({ team }) => team === undefined || findNamed(game.teams, team));
  const authors = authorsByKey([...obviousAuthors(game.teams), ...chosen]);
  const vessels = new Set(game.vessels.map(({ name }) => nameKey(name)));
  const names = { vessels, authors: new Set([...authors.keys()].filter((key) => !vessels.has(key))) };
  const posts = postsOf(pasted, names).map((post) => {
    const known = post.header && authors.get(nameKey(post.header.author));
    const team = known ? known.team : options.team;
    return { post, team, stranger: !known && team === undefined };
  });

  const opensTurn = new RegExp(`^(?:.{0,130}[·,:—-] )?turn ${turn}\\b`, 'i');
  const announces = (post: Post) => post.lines.some(({ voice, words }) => voice === 'own' && opensTurn.test(words));
  const opening = turn > 1 ? posts.findIndex(({ post, team, stranger }) => !team && !stranger && announces(post)) : -1;
  const viewOf = memoised((team: string): TeamView => viewFor(game, team));
  const contextOf = memoised((team?: string): OrderContext =>
    team ? viewContext(viewOf(team)) : gameContext(game, CONTROL),
  );
  const known = knownPosts(posts, records, turn);
  const replaced = new Set(known.map(({ replaces }) => replaces?.key));
  const present = new Map(
    records.filter((record) => record.turn === turn).map((record): [string, PostRecord] => [record.key, record]),
  );
  const givenBy = memoised((team?: string) =>
    [...present.values()].filter((each) => each.team === team && !replaced.has(each.key)).flatMap(ordersOf),
  );
  const lastOf = new Map(posts.map(({ team }, index) => [team, index]));
  const newestOf = new Map<string | undefined, KnownPost>();
  const oldMarks = entered.size > 0 ? firstReleaseMarks(posts) : undefined;
  const mends = new Map(options.mends?.map((mend) => [mend.line, mend]));

  return ok(
    posts.map(({ post, team, stranger }, index): ReadPost => {
      const author = post.header?.author;
      const self = known[index];
      const isOnlooker = team === undefined && !stranger;
      // `Control:` at the top of a private message is a greeting, and the orders under it are the team's.
      const mayBeGreeting = isOnlooker && post.header?.isWeak === true && !/\d:\d|#|\d{4}/.test(post.header.stamp);
      const speaksFor = mayBeGreeting ? (options.team ?? posts[index - 1]?.team) : team;
      if (!self || (isOnlooker && speaksFor === undefined)) {
        return { author, team, stranger, lines: post.lines.map(unread) };
      }

      const newest = newestOf.get(team);
      const isOlder = newest !== undefined && isBefore(self.time, newest.time);
      const isUndated = posts.length === 1 && self.time.seconds === undefined;
      const lines = judgePost(speaksFor ? withSheetQuoted(post.lines, viewOf(speaksFor)) : post.lines, {
        context: contextOf(speaksFor),
        known: self,
        mends,
        entered,
        waiting,
        given: givenBy(speaksFor),
        barred: barOn(author, speaksFor, options.team),
        isTeamsLast: lastOf.get(team) === index,
        misplaced: mayBeGreeting
          ? {
              cause: 'maybe-other-post',
              message: `"${author}" above may be a greeting, or the start of a post that is not ${speaksFor}'s.`,
            }
          : index < opening
            ? { cause: 'before-turn', message: `This was posted before Control opened turn ${turn}.` }
            : isOlder
              ? { cause: 'older-post', message: 'This is older than a post above it, which it would overrule.' }
              : undefined,
        enteredByFirstRelease(line) {
          const when = oldMarks
            ?.get(line)
            ?.map((mark) => entered.get(mark))
            .find(Boolean);
          return isUndated && when !== turn ? undefined : when;
        },
        isHeaderLike: (words) =>
          post.header !== undefined &&
          isHeaderLike(words, (name) => ![undefined, team].includes(authors.get(nameKey(name))?.team), names),
      });
      const isLive = lines.some(({ verdict }) => ['orders', 'shout', 'dropped'].includes(verdict.is));
      if (mayBeGreeting && !lines.some(({ mark }) => mark)) return { author, team, stranger, lines };
      const shown = { author, team: speaksFor, stranger, lines };
      if (isLive && !isOlder) newestOf.set(team, self);
      if (speaksFor === undefined || !(isLive || self.replaces)) return shown;
      const record = recordOf(self, lines, present.get(self.key));
      const edit =
        self.replaces && editOf(self.replaces, record, [...present.values()], waiting, lines[0]?.number ?? 1);
      present.set(record.key, record);
      return { ...shown, record, ...(edit && { edit, edited: true }) };
    }),
  );
}
