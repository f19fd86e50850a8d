import { groupedBy, takeOut } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import type { Refusal } from '../../base/core/result';
import { mayBeSameTime, readTimestamp } from '../../base/text/timestamps';
import { marker, type DatedRecord, type PostRecord } from '../../formats/forum/forum-note';
import { isPageFurniture } from '../../formats/forum/post-headers';
import { inDoubt } from '../../formats/forum/post-line';
import type { Post } from '../../formats/forum/posts';
import { digest } from '../../formats/orders/digest';

type Identity = Pick<PostRecord, 'team' | 'author' | 'time' | 'number' | 'body'>;

/** Which post this is, as far as earlier pastes can tell. */
export interface KnownPost extends Identity, Pick<PostRecord, 'key' | 'revision'> {
  /** Its record, if it is here again as it was. */
  readonly same?: DatedRecord;
  /** Its record, if it has been edited in the turn in which it was entered. */
  readonly replaces?: DatedRecord;
  /** The turn in which it was dealt with, if that is over or the game has no marks for its lines. */
  readonly enteredIn?: number;
  /** Why it cannot be told whether it is new. */
  readonly doubt?: Refusal;
}

function identityOf({ header, lines }: Post, team: string): Identity {
  const stamp = header?.stamp ?? '';
  const number = /#(\d{1,9})/.exec(stamp)?.[1];
  const own = lines.filter(({ voice, words }) => voice === 'own' && words !== '' && !isPageFurniture(words));
  return {
    team,
    author: nameKey(header?.author ?? ''),
    time: readTimestamp(stamp),
    ...(number && { number: Number(number) }),
    body: digest(...own.map(({ words }) => words)),
  };
}

const agree = (a: Identity, b: Identity): boolean =>
  mayBeSameTime(a.time, b.time) && (a.number ?? b.number) === (b.number ?? a.number);

/** How well two headers that agree show one post: `exact` on any day, `daily` within a day, or not at all. */
function proofOf(a: Identity, b: Identity): 'exact' | 'daily' | 'none' {
  if (a.number !== undefined && b.number !== undefined) return 'exact';
  if (a.time.seconds === undefined || b.time.seconds === undefined) return 'none';
  return a.time.days.length > 0 && b.time.days.length > 0 ? 'exact' : 'daily';
}

const gaveOrders = ({ cards, shots }: PostRecord): boolean => cards.length + shots.length > 0;

export const maybeOld = (turn: number): Refusal => ({
  cause: 'maybe-old',
  message: `A post of turn ${turn} read the same. Use this line if it is given again, or else drop it.`,
});

/** Matches the posts of a paste with the `records` of earlier ones, and uses each record once. */
export function knownPosts(
  posts: readonly { readonly post: Post; readonly team?: string }[],
  records: readonly DatedRecord[],
  turn: number,
): KnownPost[] {
  const identities = posts.map(({ post, team }) => identityOf(post, team ?? ''));
  const writer = ({ team, author }: Identity) => `${team}\n${author}`;
  const unused = groupedBy(records, writer);
  const take = (identity: Identity, fits: (record: DatedRecord) => boolean) =>
    takeOut(unused.get(writer(identity)) ?? [], (record) => fits(record) && agree(identity, record));
  const sames = identities.map((identity) => take(identity, ({ body }) => body === identity.body));
  const lastBy = new Map(identities.map((identity, index) => [writer(identity), index]));
  // An author's old post with a new one under it shows that the whole thread has been pasted, and not only its news.
  const hasGrown = sames.some(
    (same, index) => same && gaveOrders(same) && same.turn < turn && lastBy.get(writer(same)) !== index,
  );
  const hasNews = posts.some(({ team }, index) => team !== undefined && !sames[index]);
  const hasThisTurn = sames.some((same) => same?.turn === turn && gaveOrders(same));
  const newKey = marker();

  return identities.map((identity, index): KnownPost => {
    const key = newKey(String(turn), writer(identity), JSON.stringify([identity.time, identity.number]), identity.body);
    const fresh = { ...identity, key, revision: 0 };
    const same = sames[index];
    if (same) {
      const proof = proofOf(identity, same);
      const isAlone = posts.length === 1 && proof === 'none' && identity.time.days.length === 0;
      // A private message may put back a card that another has changed since.
      const isPutBack = isAlone && same.turn === turn && records.findLast(({ team }) => team === same.team) !== same;
      if (isPutBack) return { ...identity, key: same.key, revision: same.revision + 1 };
      if (isAlone && same.turn < turn) return fresh;
      const isOld = proof === 'exact' || hasGrown || hasThisTurn || (proof === 'daily' && hasNews);
      const again = { ...identity, key: same.key, revision: same.revision, same };
      if (same.turn === turn) return again;
      return isOld ? { ...again, enteredIn: same.turn } : { ...fresh, doubt: maybeOld(same.turn) };
    }
    // Where the page gives no times, a post that has gone from a thread which is otherwise all here was edited.
    const mayBeUntimed = identity.author !== '' && (posts[index]?.post.isEdited === true || hasThisTurn);
    const isEarlierSelf = (record: DatedRecord) => {
      const proof = proofOf(identity, record);
      return proof === 'exact' || (record.turn === turn && (proof === 'daily' || mayBeUntimed));
    };
    const earlier = take(identity, isEarlierSelf);
    if (!earlier) return fresh;
    if (earlier.turn === turn) {
      return { ...identity, key: earlier.key, revision: earlier.revision + 1, replaces: earlier };
    }
    return { ...fresh, doubt: inDoubt(`This post was entered in turn ${earlier.turn}, and has been edited since.`) };
  });
}
