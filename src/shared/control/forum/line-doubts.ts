import type { Refusal } from '../../base/core/result';
import { ordersIn, type Meaning } from '../../formats/forum/meaning';
import { qualifiedLines } from '../../formats/forum/qualifiers';
import { isCorrection, isReplacement, isWeakRetraction } from '../../formats/forum/talk';
import type { PostLine } from '../../formats/forum/voices';
import type { CardOrder, Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import { isShot } from './new-orders';
import type { PostSetting } from './post-setting';
import { secondThoughts } from './second-thoughts';
import type { Mend, Verdict } from './verdict';

const MAYBE_QUOTED = { cause: 'maybe-quoted', message: 'This may be part of a quote, whose end cannot be told.' };
const IN_SIGNATURE = { cause: 'in-signature', message: 'This stands in the signature.' };
const TAKEN_BACK = {
  cause: 'taken-back',
  message: 'This may take back or change an order. Mend or drop that order, and drop this line.',
};

/** Follows one post from the top down, and tells why a line in it cannot be taken as it stands. */
export class LineDoubts {
  private readonly qualified: ReadonlyMap<number, Refusal>;
  private readonly cards: readonly CardOrder[];
  /** The turn that the post has named so far. */
  private stated?: number;
  private corrects = false;
  private replaces = false;
  /** The number of a line above that may be somebody else's header. */
  private otherHeader?: number;

  constructor(
    lines: readonly PostLine[],
    meanings: readonly Meaning[],
    private readonly setting: PostSetting,
    /** A shot that an edit has taken out of the post, though it has been resolved. */
    private readonly fired: Order | undefined,
  ) {
    this.qualified = qualifiedLines(lines, meanings, setting.context.turn);
    this.cards = meanings.flatMap(ordersIn).filter((order) => order.type === 'card');
  }

  /** Notes what a line means for those under it. */
  pass({ number, words, voice }: PostLine, meaning: Meaning, mend: Mend | undefined): void {
    const isDropped = mend !== undefined && mend.text === undefined;
    if ('turn' in meaning && !isDropped) this.stated = meaning.turn ?? this.stated;
    this.corrects ||= isCorrection(words);
    this.replaces ||= isReplacement(words);
    if (meaning.is === 'talk' && voice === 'own' && !mend && this.setting.isHeaderLike(words)) {
      this.otherHeader = number;
    }
  }

  /** The doubt that a line's own words, or the talk beside it, raise. */
  inWords(index: number, { words, voice }: PostLine, meaning: Meaning): Refusal | undefined {
    if (meaning.is === 'unreadable') return meaning.refusal;
    const mayTakeBack = meaning.is === 'talk' && voice === 'own' && this.setting.given.length > 0;
    return this.qualified.get(index) ?? (mayTakeBack && isWeakRetraction(words) ? TAKEN_BACK : undefined);
  }

  /** The verdict on a line whose new `orders` are not to be entered as they stand. */
  verdictOn(index: number, line: PostLine, meaning: Meaning, orders: readonly Order[]): Verdict | undefined {
    const { stated, setting } = this;
    // A team's newest post more likely has the wrong number than the wrong orders.
    if (stated !== undefined && stated < setting.context.turn && !setting.isTeamsLast) {
      return { is: 'earlier', why: `For turn ${stated}.` };
    }
    const refusal = this.inPlace(line) ?? this.inWords(index, line, meaning) ?? this.inOrders(meaning, orders);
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
    const { otherHeader, fired, corrects, replaces, cards, setting } = this;
    if (otherHeader !== undefined) {
      return { cause: 'maybe-other-post', message: `Line ${otherHeader} may start somebody else's post.` };
    }
    if (fired && orders.some(isShot)) {
      const message = `Before its edit this post had "${orderLine(fired)}", which has been resolved.`;
      return { cause: 'already-fired', message };
    }
    const holdingFire = meaning.is === 'orders' ? (meaning.holdingFire ?? []) : [];
    return secondThoughts(orders, setting.given, { post: setting.known.key, corrects, replaces, cards, holdingFire });
  }
}
