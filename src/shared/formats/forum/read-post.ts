import type { Refusal } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import type { Declaration } from '../../model/orders/card';
import { startsWithOrder } from '../orders/clauses';
import type { OrderContext } from '../orders/context';
import { hasFigure, hasGameWord, speaksOfGame } from '../orders/game-words';
import { closed, NO_VESSEL, refusedLine } from '../orders/read-line';
import { isHarmless, turnNamed } from './harmless';
import { isPageFurniture } from './post-headers';
import { inDoubt, isCutShort, isRowOf, joinedLine, readPostLine, readPostRow, tableStartedBy } from './post-line';
import type { Meaning, OrderStart, PostContext, PostedOrders, PostTable } from './post-line';
import type { PostLine } from './posts';

type LineStart = Omit<OrderStart, 'index' | 'isRead'>;

const HARMLESS: Meaning = { is: 'harmless' };
const SUBJECT = /^subject:/i;
const RULE = /^[-–—_=]{2,}$/;
const WHOSE_ORDER = inDoubt('This may be for the ship or for what it releases. Put the name before it.');

const MAY_BE_ORDER = inDoubt(
  'This is not read as an order, but it has a figure or a word of the game. If it is only talk, drop it.',
);

/** `FIRE LASER!` or `DETONATE!` with no vessel or target, as it is shouted in a public thread. */
function bareShout(words: string): Declaration['type'] | undefined {
  const cry = /^\W{0,5}(fire lasers?|detonate)(?:[^\w?]{0,10}|\s?[!.,(–—-]+[\s(]*details? [^:\d]{0,60})$/i.exec(words);
  return cry ? (/^fire/i.test(cry[1] ?? '') ? 'fire' : 'detonate') : undefined;
}

/** A line's words without markup, unless a vessel's name in it only looks like markup. */
function wordsOf({ text, words }: PostLine, { vessels }: OrderContext): string {
  return text !== words && vessels.some(({ name }) => text.includes(name) && !words.includes(name)) ? text : words;
}

/** Reads one post from the top down, since what a line means depends on those above it. */
class PostReader {
  readonly meanings: Meaning[] = [];
  private state = NO_VESSEL;
  /** `named` stands from a vessel's name until its first order, and `filled` from then on. */
  private heading?: 'named' | 'filled';
  private previous?: OrderStart;
  private table?: PostTable;
  private lastNumber = 0;

  constructor(private readonly names: PostContext) {}

  add(line: PostLine): void {
    const isOwn = line.voice === 'own' || line.voice === 'signature';
    if (line.voice === 'quoted') this.close();
    const follows = line.number <= this.lastNumber + 1;
    this.lastNumber = line.number;
    if (isOwn && !follows && !this.heading && !isCutShort(this.previous)) this.close();
    const isRead = isOwn && line.words !== '' && !line.isNextTitle;
    this.meanings.push(isRead ? (this.inTable(line) ?? this.read(line, follows)) : HARMLESS);
  }

  private close(): void {
    this.state = closed(this.state);
    this.heading = this.previous = undefined;
  }

  private inTable({ text, words }: PostLine): Meaning | undefined {
    if (words.length > LIMITS.lineLength) return undefined;
    const cells = text.includes('\t') ? text : words;
    const started = tableStartedBy(cells);
    if (started || !this.table || !isRowOf(this.table, cells)) {
      this.table = started;
      if (started) this.close();
      return started && { is: 'heading' };
    }
    return readPostRow(this.table, cells, this.names);
  }

  /** A mail's subject is its writer's own words, unless it is that of the mail which it answers. */
  private isHarmless(words: string): boolean {
    const { context, isName } = this.names;
    if (/^subject: ?(?:re|fwd?|aw):|^#\d+$|^\|[-|: ]+$/i.test(words)) return true;
    // These are buttons too, but by themselves they are as likely to be the writer's.
    const mayBeOwn =
      /^(?:delete|follow|x|last edit\D*)$/i.test(words) ||
      (words.includes(':') && hasGameWord(words.replace(/^.*?:/, ''), context));
    return (isPageFurniture(words) && !mayBeOwn) || isHarmless(words.replace(SUBJECT, ''), isName);
  }

  private read(line: PostLine, follows: boolean): Meaning {
    const { names, state, previous } = this;
    const words = wordsOf(line, names.context);
    const turn = turnNamed(words.replace(SUBJECT, ''), names.isName);
    if (turn !== undefined) return { is: 'turn', turn };
    if (RULE.test(words)) {
      // A rule underlines a name, and anywhere else ends its orders.
      if (this.heading !== 'named') this.close();
      return HARMLESS;
    }
    if (this.isHarmless(words)) {
      this.close();
      return HARMLESS;
    }
    const weapon = bareShout(words);
    if (weapon && !this.heading) return { is: 'shout', weapon };
    const alone = readPostLine(words, names, state);
    if (weapon && !alone.ok) return { is: 'shout', weapon };

    const standsAlone = alone.ok && alone.value.named && !alone.value.isHeading;
    const above = follows && !line.isBullet && !standsAlone ? previous : undefined;
    const endsList = alone.ok && alone.value.isHeading && /^[td]\d+$/i.test(words) && isCutShort(above);
    const joined = above && (!alone.ok || !above.isRead || endsList) ? this.join(above, words) : undefined;
    if (joined) return joined;

    const start = { line, words, before: state, above };
    if (!alone.ok) return this.passOver(start, alone.refusal);
    if (!alone.value.named && this.isUnderRelease(line)) return { is: 'unreadable', refusal: WHOSE_ORDER };
    return this.accept(alone.value, start);
  }

  /** Whether a line is a bullet that is nested under a release. */
  private isUnderRelease({ isBullet, indent }: PostLine): boolean {
    const { previous, state } = this;
    if (!previous || !isBullet) return false;
    return indent > previous.line.indent && state.released.length > previous.before.released.length;
  }

  private join(above: OrderStart, words: string): Meaning | undefined {
    const joined = joinedLine(above, words, this.names);
    if (!joined) return undefined;
    for (const index of joined.continued) this.meanings[index] = { is: 'continued' };
    return this.accept(joined.read, joined.start);
  }

  private accept(read: PostedOrders, start: LineStart): Meaning {
    const { orders, holdingFire, named, isHeading, turn, unread } = read;
    this.state = read.after;
    this.heading = named ? (isHeading ? 'named' : undefined) : this.heading && 'filled';
    this.previous = isHeading ? undefined : { ...start, index: this.meanings.length, isRead: true };
    if (orders.length + holdingFire.length > 0) return { is: 'orders', ...read };
    if (named) return isHeading ? { is: 'heading', turn, unread } : { is: 'continued', unread };
    return startsWithOrder(start.words) ? { is: 'continued', unread } : { is: 'talk', unread: start.words };
  }

  /** Whether a line stands where only an order would, or has a sign of one. */
  private mayBeOrder({ voice, isBullet }: PostLine, words: string): boolean {
    const { context } = this.names;
    // A signature comes with every post, and often has a ship's name or a year in it.
    if (voice === 'signature') return hasFigure(words) && hasGameWord(words, context);
    return this.heading === 'named' || (this.heading !== undefined && isBullet) || speaksOfGame(words, context);
  }

  /** The meaning of a line that is not read as an order. */
  private passOver(start: LineStart, why: Refusal): Meaning {
    const { line, words, before } = start;
    const isLong = words.length > LIMITS.lineLength;
    if (!isLong && !this.mayBeOrder(line, words)) {
      this.close();
      return { is: 'talk', unread: words };
    }
    // What cannot be read may be another vessel's name, so the lines under it are nobody's until it is mended.
    if (isLong || !startsWithOrder(words)) this.close();
    if (isLong) return { is: 'unreadable', refusal: why };
    this.previous = { ...start, index: this.meanings.length, isRead: false };
    const { refusal } = refusedLine(words, why, this.names.context, before);
    const hasNoStart = refusal.cause === 'no-vessel' || (refusal.cause === 'unknown-order' && !words.includes(':'));
    const isVague = hasNoStart && !refusal.rewordings && !startsWithOrder(words);
    return { is: 'unreadable', refusal: isVague ? MAY_BE_ORDER : refusal };
  }
}

/** A name or another turn's number that heads no orders says something else, perhaps about the orders above it. */
function withIdleTitles(meanings: readonly Meaning[], lines: readonly PostLine[], { turn }: OrderContext): Meaning[] {
  const lastOrder = meanings.findLastIndex(({ is }) => is === 'orders' || is === 'shout' || is === 'unreadable');
  return meanings.map((meaning, index): Meaning => {
    if (meaning.is === 'turn' && meaning.turn !== turn && index > lastOrder) {
      const message = `This names turn ${meaning.turn}, but turn ${turn} is open. Drop any order that it is about, and then drop it.`;
      return { is: 'unreadable', refusal: { cause: 'wrong-turn', message } };
    }
    if (meaning.is !== 'heading') return meaning;
    const next = meanings.slice(index + 1, index + 10).find(({ is }) => is !== 'harmless' && is !== 'turn');
    const isIdle = !next || next.is === 'heading' || (next.is === 'orders' && next.named);
    return isIdle ? { is: 'talk', unread: lines[index]?.words } : meaning;
  });
}

/** What each line of a post says, to an author for whom only the vessels of the context exist. */
export function readPost(lines: readonly PostLine[], names: PostContext): Meaning[] {
  const reader = new PostReader(names);
  for (const line of lines) reader.add(line);
  return withIdleTitles(reader.meanings, lines, names.context);
}
