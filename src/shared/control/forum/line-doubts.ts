import type { Refusal } from '../../base/core/result';
import { quoted } from '../../base/text/tidy';
import { CORRECTION_LABEL, inDoubt, ordersIn, type Meaning, type PostContext } from '../../formats/forum/post-line';
import type { PostLine } from '../../formats/forum/posts';
import { fieldsTouched } from '../../formats/orders/order-builder';
import { firesAnyway, shotStands } from '../../formats/orders/read-line';
import { coasts, onlyClears, type CardOrder, type Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import type { GivenOrder, GivenOrders } from './given-orders';
import type { KnownPost } from './known-posts';
import type { Mend, Verdict } from './verdict';

/** All that bears on one post from outside it. */
export interface PostSetting extends PostContext {
  readonly known: KnownPost;
  readonly mends: ReadonlyMap<number, Mend>;
  /** The turn in which each marked line was dealt with. */
  readonly entered: ReadonlyMap<string, number>;
  /** The marks of the shots that wait at the desk. */
  readonly waiting: ReadonlySet<string>;
  /** What the team has ordered in this turn. This post's orders are added to it. */
  readonly given: GivenOrders;
  /** Why none of the post's orders can be taken. */
  readonly barred?: Refusal;
  /** Why its orders may not be for now, unless it names the open turn. */
  readonly misplaced?: Refusal;
  readonly isTeamsLast: boolean;
  /** It may be by somebody other than its team, so the team's receipt must not quote it. */
  readonly mayBeOthers: boolean;
  /** Its header names nobody that the game knows, and may be a line of talk. */
  readonly isHeaderUnread: boolean;
  /** Whether a line may be the header of somebody else's post. */
  readonly isHeaderLike: (words: string) => boolean;
}

/** A new order, and one that its team gave the same vessel earlier in the turn. */
interface Rivalry {
  readonly order: Order;
  readonly earlier: Order;
  readonly isSamePost: boolean;
  /** Unread words stand between the two, and may take the earlier one back. */
  readonly hasTalkBetween: boolean;
  /** The new order's post says that it stands in place of earlier ones. */
  readonly replaces: boolean;
  /** All the cards that the new order's post gives the vessel. */
  readonly cards: readonly CardOrder[];
}

/** Orders add up, so one that is meant to replace an earlier one would be carried out as well as it. */
function mayReplace({ order, earlier, isSamePost, hasTalkBetween, replaces, cards }: Rivalry): boolean {
  if (order.type !== 'card' || earlier.type !== 'card') {
    const isRepeat = order.type === 'fire' && earlier.type === 'fire' && earlier.target === order.target && !isSamePost;
    // A post that gives the vessel a card too is likely to repeat all its orders.
    return earlier.type === order.type && (hasTalkBetween || (isRepeat && cards.length > 0));
  }
  if (order.clear) return false;
  const written = cards.flatMap(({ card, erase = [] }) => [...Object.keys(card), ...erase]);
  const standing = isSamePost || cards.some(({ clear }) => clear) ? [] : Object.keys(earlier.card);
  if (replaces && standing.some((field) => !written.includes(field))) return true;
  const { release } = order.card;
  if (!release || order.erase?.includes('release')) return false;
  const repeatsCard = standing.some((field) => field !== 'release' && written.includes(field));
  return (hasTalkBetween || repeatsCard) && (earlier.card.release ?? []).some((name) => !release.includes(name));
}

/** Two orders for one box of a card, with talk between them, may be alternatives, or for two turns. */
const mayBeAlternative = ({ order, earlier, isSamePost, hasTalkBetween }: Rivalry): boolean =>
  isSamePost &&
  hasTalkBetween &&
  order.type === 'card' &&
  earlier.type === 'card' &&
  orderLine(order) !== orderLine(earlier) &&
  fieldsTouched(order).some((field) => field !== 'release' && fieldsTouched(earlier).includes(field));

/**
 * Whether a card may be meant to call off a declaration above it. `isApart` if the two are in different posts, or have
 * talk between them. Otherwise `coast` is only how a ship moves after its shot.
 */
function mayWithdraw(card: CardOrder, { order: shot, isResolved }: GivenOrder, isApart: boolean): boolean {
  if (onlyClears(card)) return true;
  if (isResolved) return false;
  const wipesCard = card.clear === true || coasts(card);
  return shot.type === 'detonate' ? wipesCard || isApart : wipesCard && isApart;
}

const MAYBE_QUOTED: Refusal = {
  cause: 'maybe-quoted',
  message: 'This may be part of a quote, whose end cannot be told.',
};
const IN_SIGNATURE: Refusal = { cause: 'in-signature', message: 'This stands in the signature.' };
const REPLACES = /\b(?:replac(?:e|es|ing)|supersed\w+|(?:new|revised|final|updated|corrected) orders)\b/i;

/** Follows one post from the top down, and tells why a line in it cannot be taken as it stands. */
export class LineDoubts {
  private readonly cards: readonly CardOrder[];
  /** The turn that the post has named so far. */
  private stated?: number;
  private readonly givenBeforePost: number;
  private givenBeforeTalk = 0;
  private replaces = false;
  /** The last unread words above, unless they only announce a correction. */
  private talk?: string;
  /** The number of a line above that may be somebody else's header. */
  private otherHeader?: number;
  /** The lines from here on may be somebody else's, even if Control has dropped the one that showed it. */
  mayBeOthers: boolean;

  constructor(
    meanings: readonly Meaning[],
    private readonly setting: PostSetting,
    /** A shot that an edit has taken out of the post, though it has been resolved. */
    private readonly fired: Order | undefined,
  ) {
    this.mayBeOthers = setting.mayBeOthers;
    this.givenBeforePost = setting.given.all.length;
    this.cards = meanings.flatMap(ordersIn).filter((order) => order.type === 'card');
  }

  /** Notes what a line means for those under it. */
  pass({ number, words, voice }: PostLine, meaning: Meaning, mend: Mend | undefined): void {
    const isDropped = mend !== undefined && mend.text === undefined;
    if ('turn' in meaning && !isDropped) this.stated = meaning.turn ?? this.stated;
    const isTalk = meaning.is === 'talk' || meaning.is === 'unreadable';
    const talk = isTalk ? words : meaning.unread;
    if (talk !== undefined) {
      this.givenBeforeTalk = this.setting.given.all.length;
      this.talk = CORRECTION_LABEL.test(talk) || mend ? undefined : talk;
    }
    this.replaces ||= REPLACES.test(words);
    if ((isTalk || meaning.is === 'harmless') && voice === 'own' && this.setting.isHeaderLike(words)) {
      this.mayBeOthers = true;
      if (!mend) this.otherHeader = number;
    }
  }

  /** The verdict on a line whose new `orders` are not to be entered as they stand. */
  verdictOn(line: PostLine, meaning: Meaning, orders: readonly Order[]): Verdict | undefined {
    const { stated, setting } = this;
    // A team's newest post more likely has the wrong number than the wrong orders.
    if (stated !== undefined && stated < setting.context.turn && !setting.isTeamsLast) {
      return { is: 'earlier', why: `For turn ${stated}.` };
    }
    const refusal =
      this.inPlace(line) ??
      (meaning.is === 'unreadable' ? meaning.refusal : undefined) ??
      this.inOrders(meaning, orders);
    return refusal && { is: 'flagged', refusal };
  }

  private inPlace({ maybeQuoted, voice }: PostLine): Refusal | undefined {
    const { context, known, misplaced } = this.setting;
    if (this.stated !== undefined && this.stated !== context.turn) {
      return {
        cause: 'wrong-turn',
        message: `This post is for turn ${this.stated}, but turn ${context.turn} is open.`,
      };
    }
    const ofPost = this.stated === undefined ? (known.doubt ?? misplaced) : undefined;
    if (ofPost) return ofPost;
    if (maybeQuoted) return MAYBE_QUOTED;
    return voice === 'signature' ? IN_SIGNATURE : undefined;
  }

  private inOrders(meaning: Meaning, orders: readonly Order[]): Refusal | undefined {
    const { otherHeader, fired, setting } = this;
    if (otherHeader !== undefined) return inDoubt(`Line ${otherHeader} may start somebody else's post.`);
    if (fired && orders.some(({ type }) => type !== 'card')) {
      return inDoubt(`Before its edit this post had "${orderLine(fired)}", which has been resolved.`);
    }
    const repeater = orders.find((order) => order.type === 'card' && order.same);
    const last = repeater && findVessel(setting.context, repeater.vessel)?.lastMove;
    // Beside another vessel's orders, it may be meant to repeat those.
    const mayBeDitto = Object.keys(last?.card ?? {}).length === 0 && this.cards.some(({ same }) => !same);
    if (repeater && (!last || mayBeDitto)) {
      const message = `"same" repeats last turn's card, and ${repeater.vessel} had none. Write out its orders.`;
      return { cause: 'ambiguous-order', message };
    }
    const holdingFire = meaning.is === 'orders' ? (meaning.holdingFire ?? []) : [];
    const firing = holdingFire.find((name) => setting.given.declarations.some(({ order }) => order.vessel === name));
    if (firing !== undefined) return firesAnyway(firing).refusal;
    return this.inRivals(orders) ?? this.inCards(orders.filter((order) => order.type === 'card'));
  }

  /** A card may be meant to take back a shot, which it cannot, or to add to half of a turn, which it would replace. */
  private inCards(orders: readonly CardOrder[]): Refusal | undefined {
    const { given, known } = this.setting;
    const isApart = (shot: GivenOrder) => shot.post !== known.key || given.all.lastIndexOf(shot) < this.givenBeforeTalk;
    for (const order of orders) {
      const shot = given.declarations.find(
        (each) => each.order.vessel === order.vessel && mayWithdraw(order, each, isApart(each)),
      );
      if (shot) return shotStands(shot.order).refusal;
      const half = given.cards.halfLostTo(order, this.cards);
      if (half) return inDoubt(`This would replace "${orderLine(half)}", and may be meant as well as it.`);
    }
    return undefined;
  }

  private inRivals(orders: readonly Order[]): Refusal | undefined {
    const { setting, replaces, talk } = this;
    for (const order of orders) {
      const cards = this.cards.filter(({ vessel }) => vessel === order.vessel);
      // A card that only fills boxes replaces what earlier posts put in them, as it should.
      const from = order.type === 'card' && !replaces && !order.card.release ? this.givenBeforePost : 0;
      for (const [offset, { order: earlier, post }] of setting.given.all.slice(from).entries()) {
        if (earlier.vessel !== order.vessel) continue;
        const [isSamePost, hasTalkBetween] = [post === setting.known.key, from + offset < this.givenBeforeTalk];
        const rivalry = { order, earlier, isSamePost, hasTalkBetween, replaces, cards };
        if (mayReplace(rivalry)) {
          return inDoubt(
            `This would be carried out as well as "${orderLine(earlier)}", and may be meant in its place.`,
          );
        }
        if (talk !== undefined && mayBeAlternative(rivalry)) {
          return inDoubt(`This would replace "${orderLine(earlier)}", but ${quoted(talk)} stands between them.`);
        }
      }
    }
    return undefined;
  }
}
