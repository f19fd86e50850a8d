import { findNamed, nameKey } from '../../base/core/names';
import { ok, refuse, type Refusal, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { plainText } from '../../base/text/tidy';
import { authorsByKey, obviousAuthors, type Author } from '../../formats/forum/forum';
import { digest, marker } from '../../formats/forum/marks';
import { withoutStyle } from '../../formats/forum/markup';
import type { WeaponType } from '../../formats/forum/order-like';
import { postsOf, type Post, type PostLine } from '../../formats/forum/posts';
import { lineReader, type LineReader, type Meaning } from '../../formats/forum/read-line';
import { viewContext } from '../../formats/orders/context';
import type { Game } from '../../model/game/game';
import type { Order } from '../../model/orders/card';
import { CONTROL } from '../../model/team/audience';
import { viewFor } from '../../view/view-for';
import { gameContext } from '../orders/game-context';

export const MAX_THREAD_LENGTH = 500_000;

/** Control's word on a line of the paste: read this text in its place, or with none, leave it out. */
export interface Mend {
  readonly line: number;
  readonly text?: string;
}

export type Verdict =
  | { readonly is: 'header' | 'heading' | 'ignored' | 'quoted' | 'struck' | 'signature' | 'dropped' }
  | { readonly is: 'earlier'; readonly why: string }
  | { readonly is: 'orders'; readonly orders: readonly Order[] }
  | { readonly is: 'shout'; readonly weapon: WeaponType }
  | { readonly is: 'flagged'; readonly refusal: Refusal };

export interface ReadLine {
  readonly number: number;
  /** As pasted. */
  readonly text: string;
  readonly mended?: string;
  readonly verdict: Verdict;
  /** Set on every line that was meant as an order. */
  readonly mark?: string;
}

export interface ReadPost {
  readonly author?: string;
  readonly team?: string;
  /** Nobody has said whom its author speaks for. */
  readonly stranger: boolean;
  readonly lines: readonly ReadLine[];
}

export interface Reading {
  /** The team of every post whose author is not known. Other teams' posts are then refused. */
  readonly team?: string;
  readonly authors?: readonly Author[];
  readonly mends?: readonly Mend[];
  /** The turn in which each marked line was dealt with. */
  readonly entered?: ReadonlyMap<string, number>;
}

interface Setting extends Pick<ReadPost, 'team' | 'stranger'> {
  readonly turn: number;
  readonly read: LineReader;
  readonly mark: ReturnType<typeof marker>;
  readonly mends: ReadonlyMap<number, Mend>;
  readonly enteredIn: (mark: string) => number | undefined;
  /** Why none of the post's orders can be taken. */
  readonly barred?: Refusal;
  readonly isTeamsLast: boolean;
  /** Control opens the present turn further down. */
  readonly beforeTurn: boolean;
}

const flag = (cause: string, message: string): Verdict => ({ is: 'flagged', refusal: { cause, message } });

function kindKnown(meaning: Meaning): Verdict {
  if (meaning.is === 'orders' || meaning.is === 'shout') return meaning;
  return meaning.is === 'unreadable' ? { is: 'flagged', refusal: meaning.refusal } : { is: 'ignored' };
}

/** Why a line that reads as an order may still not be one for now. `stated` is the turn that its post names. */
function doubtOn(line: PostLine, stated: number | undefined, setting: Setting): Verdict | undefined {
  const { turn } = setting;
  if (stated !== undefined && stated !== turn) {
    // A team's newest post more likely has the wrong number than the wrong orders.
    if (stated < turn && !setting.isTeamsLast) return { is: 'earlier', why: `For turn ${stated}.` };
    return flag('wrong-turn', `This post is for turn ${stated}, but turn ${turn} is open.`);
  }
  if (stated === undefined && setting.beforeTurn) {
    return flag('before-turn', `This was posted before Control opened turn ${turn}.`);
  }
  if (line.maybeQuoted) return flag('maybe-quoted', 'This may be part of a quote, whose end cannot be told.');
  return line.voice === 'signature' ? flag('in-signature', 'This stands in the signature.') : undefined;
}

function readPost(post: Post, setting: Setting): ReadLine[] {
  const { team, stranger, read, barred } = setting;
  const body = digest(...post.lines.filter(({ voice }) => voice === 'own').map(({ text }) => withoutStyle(text)));
  let stated: number | undefined;
  let under: { vessel: string; number: number } | undefined;

  return post.lines.map((line): ReadLine => {
    const { number, text, voice } = line;
    if (voice !== 'own' && voice !== 'signature') return { number, text, verdict: { is: voice } };
    const quiet: ReadLine = { number, text, verdict: { is: voice === 'own' ? 'ignored' : voice } };
    if (team === undefined && !stranger) return quiet;

    const mend = setting.mends.get(number);
    const vessel = under?.number === number - 1 ? under.vessel : undefined;
    const meaning = read(mend?.text ?? text, vessel);
    if (meaning.is === 'turn') stated = meaning.turn;
    if (meaning.is === 'heading') under = { vessel: meaning.vessel, number };
    else if (vessel !== undefined && !text.includes(':') && meaning.is !== 'talk') under = { vessel, number };
    if (!mend && meaning.is === 'heading' && voice === 'own') return { ...quiet, verdict: { is: 'heading' } };
    if (!mend && kindKnown(meaning).is === 'ignored') return quiet;

    // An edited post has all its cards read again, in order, but never fires the same shot twice.
    const words = withoutStyle(text);
    const isCard = !/\b(?:fire|detonate)\b/i.test(words.slice(words.indexOf(':') + 1));
    const mark = setting.mark(team ?? '', post.time, isCard ? body : (vessel ?? ''), nameKey(words));
    const judged = (verdict: Verdict): ReadLine => ({ number, text, mended: mend?.text, verdict, mark });
    if (mend && mend.text === undefined) return judged({ is: 'dropped' });
    if (barred) return judged({ is: 'flagged', refusal: barred });
    if (mend) {
      const verdict = kindKnown(meaning);
      const isNoOrder = meaning.is === 'talk';
      return judged(isNoOrder ? flag('no-order', "This is no order: it needs a vessel's name and a colon.") : verdict);
    }
    const entered = setting.enteredIn(mark);
    if (entered !== undefined) return judged({ is: 'earlier', why: `Dealt with in turn ${entered}.` });
    return judged(doubtOn(line, stated, setting) ?? kindKnown(meaning));
  });
}

function barOn(author: string | undefined, team: string | undefined, only: string | undefined): Refusal | undefined {
  if (team === undefined) {
    const message = author ? `Say which team ${author} speaks for.` : 'Say which team this post is from.';
    return { cause: 'no-team', message };
  }
  if (only === undefined || team === only) return undefined;
  return { cause: 'other-team', message: `${author} speaks for ${team}, and this paste is from ${only}.` };
}

/** Gives every line of a pasted post or thread a verdict. A post is read from its own team's view alone. */
export function readThread(text: string, game: Game, reading: Reading = {}): Result<ReadPost[]> {
  const lines = text.length > MAX_THREAD_LENGTH ? undefined : plainText(text).split('\n');
  if (!lines || lines.length > LIMITS.rows) {
    const most = `${figureText(MAX_THREAD_LENGTH)} characters and ${figureText(LIMITS.rows)} lines`;
    return refuse('too-long', `A paste has at most ${most}. Paste only the latest pages of the thread.`);
  }
  const { turn } = game;
  const chosen = (reading.authors ?? []).filter(({ team }) => team === undefined || findNamed(game.teams, team));
  const authors = authorsByKey([...obviousAuthors(game.teams), ...chosen]);
  const vessels = new Set(game.vessels.map(({ name }) => nameKey(name)));
  const posts = postsOf(lines, new Set([...authors.keys()].filter((key) => !vessels.has(key)))).map((post) => {
    const known = post.author === undefined ? undefined : authors.get(nameKey(post.author));
    const team = known ? known.team : reading.team;
    return { post, team, stranger: !known && team === undefined };
  });

  const opensTurn = new RegExp(`^(?:.{0,130}[·,:—-] )?turn ${turn}\\b`, 'i');
  const opening = posts.findIndex(
    ({ post, team, stranger }) =>
      !team && !stranger && post.lines.some((line) => line.voice === 'own' && opensTurn.test(withoutStyle(line.text))),
  );
  const readers = new Map<string | undefined, LineReader>();
  const readerFor = (team?: string) => {
    const reader =
      readers.get(team) ?? lineReader(team ? viewContext(viewFor(game, team)) : gameContext(game, CONTROL));
    readers.set(team, reader);
    return reader;
  };
  const lastOf = new Map(posts.map(({ team }, index) => [team, index]));
  const shared = { turn, mark: marker(), mends: new Map(reading.mends?.map((mend) => [mend.line, mend])) };

  return ok(
    posts.map(({ post, team, stranger }, index) => {
      // One undated post that repeats last turn's word for word is a new post, not an old one pasted again.
      const isFresh = posts.length === 1 && post.time === '';
      const enteredIn = (mark: string) => {
        const when = reading.entered?.get(mark);
        return when !== turn && isFresh ? undefined : when;
      };
      const setting: Setting = {
        ...shared,
        team,
        stranger,
        read: readerFor(team),
        enteredIn,
        barred: barOn(post.author, team, reading.team),
        isTeamsLast: lastOf.get(team) === index,
        beforeTurn: index < opening && turn > 1,
      };
      return { author: post.author, team, stranger, lines: readPost(post, setting) };
    }),
  );
}
