import { distinct } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import type { Refusal } from '../../base/core/result';
import { marker } from '../../formats/forum/marks';
import { markLines } from '../../formats/forum/markup';
import { qualifiedLines } from '../../formats/forum/qualifiers';
import { readPost, type Meaning } from '../../formats/forum/read-post';
import { isCorrection, isWeakRetraction } from '../../formats/forum/talk';
import type { PostLine } from '../../formats/forum/voices';
import type { OrderContext } from '../../formats/orders/context';
import type { Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import type { KnownPost } from './known-posts';
import { shotsRemoved } from './post-edit';
import { secondThoughts, type GivenOrder } from './second-thoughts';
import type { Mend, ReadLine, Verdict } from './verdict';

/** All that bears on one post from outside it. */
export interface PostSetting {
  readonly context: OrderContext;
  readonly known: KnownPost;
  readonly mends: ReadonlyMap<number, Mend>;
  /** The turn in which each marked line was dealt with. */
  readonly entered: ReadonlyMap<string, number>;
  /** The marks of the shots that wait at the desk. */
  readonly waiting: ReadonlySet<string>;
  /** The turn in which the first release dealt with a line, by the mark that it gave. */
  readonly enteredByFirstRelease: (line: PostLine) => number | undefined;
  /** What the team has ordered in this turn. This post's orders are added to it. */
  readonly given: GivenOrder[];
  /** Why none of the post's orders can be taken. */
  readonly barred?: Refusal;
  /** Why its orders may not be for now, unless it names the open turn. */
  readonly misplaced?: Refusal;
  readonly isTeamsLast: boolean;
  /** Whether a line may be the header of somebody else's post. */
  readonly isHeaderLike: (words: string) => boolean;
}

const flag = (cause: string, message: string): Verdict => ({ is: 'flagged', refusal: { cause, message } });
const flagFor = (refusal: Refusal | undefined): Verdict | undefined => refusal && { is: 'flagged', refusal };
const ordersIn = (meaning: Meaning | undefined): readonly Order[] => (meaning?.is === 'orders' ? meaning.orders : []);
const isShot = (order: Order): boolean => order.type !== 'card';

/** Gives each line's shots marks that depend on what they are, and not on how they are worded. */
function shotMarksOf(meanings: readonly Meaning[], key: string): string[][] {
  const mark = marker();
  return meanings.map((meaning) =>
    meaning.is === 'shout'
      ? [mark(key, meaning.weapon)]
      : ordersIn(meaning)
          .filter(isShot)
          .map((shot) => mark(key, orderLine(shot))),
  );
}

function mendedLine(line: PostLine, mend: Mend | undefined): PostLine {
  const [marked] = mend?.text === undefined || line.voice === 'header' ? [] : markLines([mend.text]);
  return marked ? { ...line, text: marked.own, words: marked.words } : line;
}

/** Why a line that reads as an order may still not be one for now. `stated` is the turn that its post names. */
function doubtOn(line: PostLine, stated: number | undefined, setting: PostSetting): Verdict | undefined {
  const { turn } = setting.context;
  if (stated !== undefined && stated !== turn) {
    // A team's newest post more likely has the wrong number than the wrong orders.
    if (stated < turn && !setting.isTeamsLast) return { is: 'earlier', why: `For turn ${stated}.` };
    return flag('wrong-turn', `This post is for turn ${stated}, but turn ${turn} is open.`);
  }
  const misplaced = stated === undefined ? flagFor(setting.known.doubt ?? setting.misplaced) : undefined;
  if (misplaced) return misplaced;
  if (line.maybeQuoted) return flag('maybe-quoted', 'This may be part of a quote, whose end cannot be told.');
  return line.voice === 'signature' ? flag('in-signature', 'This stands in the signature.') : undefined;
}

/** Gives every line of one team's post a verdict. */
export function judgePost(posted: readonly PostLine[], setting: PostSetting): ReadLine[] {
  const { context, known, mends, entered, given, barred } = setting;
  const isSignOff = (words: string) => nameKey(words.replace(/^[-–—~ ]+/, '')) === known.author;
  const lines = posted.map((line) => mendedLine(line, mends.get(line.number)));
  const meanings = readPost(lines, context, isSignOff);
  const isMended = lines.some((line, index) => line !== posted[index]);
  const marksNow = shotMarksOf(meanings, known.key);
  const marksPosted = isMended ? shotMarksOf(readPost(posted, context, isSignOff), known.key) : marksNow;
  const qualified = qualifiedLines(lines, meanings, context.turn);
  const removed = known.replaces ? shotsRemoved(known.replaces, [...marksNow, ...marksPosted].flat()) : [];
  const fired = removed.find(({ mark }) => !setting.waiting.has(mark));
  const carded = meanings
    .flatMap(ordersIn)
    .filter((order) => !isShot(order))
    .map(({ vessel }) => vessel);
  const lineMark = marker();
  let stated: number | undefined;
  let corrects = false;
  let otherHeader: number | undefined;

  return posted.map((line, index): ReadLine => {
    const { number, text, voice, words } = line;
    if (voice !== 'own' && voice !== 'signature') return { number, text, verdict: { is: voice } };
    const [mend, meaning = { is: 'talk' }] = [mends.get(number), meanings[index]];
    const mark = lineMark(known.key, String(known.revision), nameKey(words));
    const dealtWith = entered.get(mark) ?? setting.enteredByFirstRelease(line);
    if ('turn' in meaning && !(mend && mend.text === undefined)) stated = meaning.turn ?? stated;
    corrects ||= isCorrection(words);
    const isTalk = meaning.is === 'talk' && voice === 'own';
    if (isTalk && !mend && setting.isHeaderLike(words)) otherHeader = number;
    const takesBack = isTalk && given.length > 0 && isWeakRetraction(words);
    const isLive = meaning.is === 'orders' || meaning.is === 'shout' || meaning.is === 'unreadable';
    if (!mend && !isLive && !takesBack && !qualified.has(index)) {
      const quiet = meaning.is === 'heading' || meaning.is === 'continued' ? meaning.is : 'ignored';
      return { number, text, verdict: { is: voice === 'own' ? quiet : voice } };
    }

    const ownMarks = marksNow[index] ?? [];
    const judged = (verdict: Verdict, marks = ownMarks): ReadLine => {
      const shotMarks = distinct([...marks, ...ownMarks, ...(mend ? (marksPosted[index] ?? []) : [])]);
      return { number, text, mended: mend?.text, verdict, mark, ...(shotMarks.length > 0 && { shotMarks }) };
    };
    if (mend && mend.text === undefined) return judged({ is: 'dropped' });
    if (barred) return judged({ is: 'flagged', refusal: barred });
    // To mend a line that has been dealt with is to enter it again, shots and all.
    const isNew = (shot: string) => (mend ? dealtWith !== undefined : false) || !entered.has(shot);
    const newMarks = ownMarks.filter(isNew);
    const shots = ordersIn(meaning)
      .filter(isShot)
      .filter((_, at) => isNew(ownMarks[at] ?? ''));
    const cards = mend || dealtWith === undefined ? ordersIn(meaning).filter((order) => !isShot(order)) : [];
    const isSpent = newMarks.length === 0 && cards.length === 0 && ownMarks.length > 0;
    const earlier = isSpent
      ? entered.get(ownMarks[0] ?? '')
      : !mend && (newMarks.length === 0 || !entered.has(mark))
        ? dealtWith
        : undefined;
    const since = earlier ?? (!mend && known.same && known.same.turn < context.turn ? known.same.turn : undefined);
    if (since !== undefined) return judged({ is: 'earlier', why: `Dealt with in turn ${since}.` });

    const orders = [...shots, ...cards];
    if (!mend) {
      const holdingFire = meaning.is === 'orders' ? (meaning.holdingFire ?? []) : [];
      const doubt =
        doubtOn(line, stated, setting) ??
        flagFor(meaning.is === 'unreadable' ? meaning.refusal : qualified.get(index)) ??
        (takesBack
          ? flag('taken-back', 'This may take back or change an order. Mend or drop that order, and drop this line.')
          : undefined) ??
        (otherHeader === undefined
          ? undefined
          : flag('maybe-other-post', `Line ${otherHeader} may start somebody else's post.`)) ??
        (fired && shots.length > 0
          ? flag(
              'already-fired',
              `Before its edit this post had "${orderLine(fired.declaration)}", which has been resolved.`,
            )
          : undefined) ??
        flagFor(secondThoughts(orders, given, { post: known.key, corrects, carded, holdingFire }));
      if (doubt) return judged(doubt);
    }
    if (meaning.is === 'unreadable') return judged({ is: 'flagged', refusal: meaning.refusal });
    if (meaning.is === 'shout') return judged(meaning);
    if (meaning.is === 'talk') {
      return judged(flag('no-order', "This is no order: it needs a vessel's name and an order."));
    }
    if (meaning.is !== 'orders') return judged({ is: meaning.is === 'turn' ? 'ignored' : meaning.is });
    given.push(...orders.map((order) => ({ order, post: known.key })));
    return judged({ is: 'orders', orders }, newMarks);
  });
}
