import { distinct } from '../../base/core/lists';
import { refuse, type Refused } from '../../base/core/result';
import { quoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import type { Author, EnteredPosts } from '../../formats/forum/forum-note';
import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import { findVessel } from '../../model/vessels/fleet';
import { outcomeOfCards, type CardsOutcome } from '../orders/cards-outcome';
import type { Captains } from '../referee/captains';
import { friendsInBlast } from '../room/choices';
import type { Room } from '../room/room';
import { marksIn, queueWith, sequence, type PlannedShout, type Sequencing } from './plan-shouts';
import { cardsOn, enterCards, TrialRun } from './trial-run';
import type { Mend, PostEdit, ReadLine, ReadPost, ShownPost } from './verdict';

/** All that applying a paste would do, short of what each shot hits. */
export interface ThreadPlan {
  readonly turn: number;
  readonly posts: readonly ReadPost[];
  /** In the order in which they resolve, with those that were already waiting. */
  readonly declarations: readonly PlannedShout[];
  readonly warnings: PostEdit['warnings'];
  readonly outcome: CardsOutcome;
  readonly commands: readonly Command[];
}

export const flaggedLines = ({ posts }: { readonly posts: readonly ShownPost[] }): ReadLine[] =>
  posts.flatMap(({ lines }) => lines.filter(({ verdict }) => verdict.is === 'flagged'));

export interface UnreadLine {
  /** Missing where nobody has said whom its author speaks for. */
  readonly team?: string;
  readonly number: number;
  readonly words: string;
}

/** The words that Control must accept as talk before a paste is applied. */
export const unreadLines = ({ posts }: { readonly posts: readonly ShownPost[] }): UnreadLine[] =>
  posts.flatMap(({ team, lines }) =>
    lines.flatMap(({ number, unread }) => (unread ? [{ team, number, words: unread }] : [])),
  );

/** Why a paste cannot be applied as it stands, with the first line that stops it. */
export function obstacleTo(plan: ThreadPlan, isTalkAccepted = false): Refused | undefined {
  const [flagged, unread] = [flaggedLines(plan), unreadLines(plan)];
  const [first] = flagged;
  if (first?.verdict.is === 'flagged') {
    const advice = `Mend or drop ${flagged.length === 1 ? 'it' : `the ${flagged.length} flagged lines`} first.`;
    return refuse('flagged', `${first.verdict.refusal.message} ${advice}`, `line ${first.number}`);
  }
  if (!unread[0] || isTalkAccepted) return undefined;
  const advice = `Accept ${unread.length === 1 ? 'it' : `the ${unread.length} unread lines`} as talk (--talk), or mend what is meant as an order.`;
  return refuse('unread', `${quoted(unread[0].words)} is not read as an order. ${advice}`, `line ${unread[0].number}`);
}

function blastWarnings(game: Game, vessel: string, { number }: ReadLine): ThreadPlan['warnings'] {
  const torpedo = findVessel(game, vessel);
  const friends = torpedo ? friendsInBlast(game, torpedo) : [];
  const message = `Its blast reaches ships of its own side: ${listed(friends)}.`;
  return friends.length > 0 ? [{ line: number, vessel, message }] : [];
}

/**
 * Cards go in first. Declarations join the desk's queue, which then resolves from its head. `paste` is any number that
 * no earlier paste had.
 */
export function planThread(
  game: Game,
  room: Room,
  posts: readonly ReadPost[],
  how: Sequencing,
  paste: number,
  captains?: Captains,
): ThreadPlan {
  const trial = new TrialRun(game);
  const refused = enterCards(trial, posts);
  const { queue, lineOfShout } = queueWith(room.queue, posts, paste);
  const entered = posts.flatMap(({ lines }) => lines.filter((line) => !refused.has(line)));
  const lineOfCard = new Map(
    entered.flatMap((line) => cardsOn(line).map(({ vessel }) => [vessel, line.number] as const)),
  );

  const ordered = trial.commands.flatMap((command) => (command.type === 'orders' ? command.orders : []));
  const outcome = outcomeOfCards(game, trial.game, ordered);
  const warnings = outcome.cards.flatMap(({ vessel, warnings: messages }) => {
    const line = lineOfCard.get(vessel);
    return line === undefined ? [] : messages.map((message) => ({ line, vessel, message }));
  });
  const declarations = sequence(queue, trial, room, how, captains);
  for (const { id, refusal, declaration } of declarations) {
    const line = lineOfShout.get(marksIn(id).at(-1) ?? '');
    if (line && refusal) refused.set(line, refusal);
    else if (line && declaration?.type === 'detonate') warnings.push(...blastWarnings(game, declaration.vessel, line));
  }
  const judged = (line: ReadLine): ReadLine => {
    const refusal = refused.get(line);
    return refusal ? { ...line, verdict: { is: 'flagged', refusal } } : line;
  };
  return {
    turn: game.turn,
    posts: posts.map((post) => ({ ...post, lines: post.lines.map(judged) })),
    declarations,
    warnings: [...warnings, ...posts.flatMap(({ edit }) => edit?.warnings ?? [])],
    outcome,
    commands: trial.commands,
  };
}

/** A line that Control dropped stays dropped. The rest counts as dealt with only until the step is undone. */
export function batchesOf({ turn, posts, declarations }: ThreadPlan, step: number | undefined): EnteredPosts[] {
  const lines = posts.flatMap((post) => post.lines);
  const marksOf = (...kinds: string[]) =>
    lines.flatMap(({ mark, shotMarks = [], verdict }) =>
      mark && kinds.includes(verdict.is) ? [mark, ...shotMarks] : [],
    );
  const talk = lines.flatMap(({ mark, unread }) => (mark && unread ? [mark] : []));
  const resolved = declarations.filter(({ fate }) => fate === 'resolves').flatMap(({ id }) => marksIn(id));
  return [
    { turn, marks: marksOf('dropped'), posts: [] },
    {
      turn,
      step,
      marks: distinct([...marksOf('orders', 'shout'), ...talk, ...resolved]),
      posts: posts.flatMap(({ record }) => record ?? []),
    },
  ].filter((batch) => batch.marks.length + batch.posts.length > 0);
}

/** A post or a thread, with all that Control has said about it. */
export interface Paste extends Sequencing {
  readonly text: string;
  readonly team?: string;
  /** Added to those that the game remembers. */
  readonly authors?: Author[];
  readonly mends?: Mend[];
  /** Control accepts its unread lines as talk. */
  readonly talk?: boolean;
}

export interface PastePreview extends Omit<ThreadPlan, 'commands' | 'posts'> {
  readonly posts: readonly ShownPost[];
  /** A digest of all that applying would do, so that nothing is applied but what Control has seen. */
  readonly fingerprint: string;
}
