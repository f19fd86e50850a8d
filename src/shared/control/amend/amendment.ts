import { distinct, takeOut } from '../../base/core/lists';
import { ok, refuse, type Result } from '../../base/core/result';
import { listed } from '../../base/text/words';
import { apply } from '../../engine/apply';
import { reportKey } from '../../engine/turn/reports';
import type { Command } from '../../model/game/command';
import type { GameEvent } from '../../model/game/events';
import type { Game, Team } from '../../model/game/game';
import { MAX_REASON_LENGTH } from '../../model/game/overrule';
import type { CardOrder, Order } from '../../model/orders/card';
import { cardText } from '../../model/orders/card-text';
import { declarationName } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import { changedSheets } from './changed-sheets';
import { differences, type Difference } from './differences';
import { checkStillInGame, fromNowOn, vesselsMoved } from './from-now-on';
import { Rerun, type LostOrder } from './rerun';
import { rewrite } from './rewrite';
import { correctionsAfter, gameAsCorrected, withRightCards, type Correction, type GamePast } from './timeline';

/** A game, and how it came to be. */
export interface PlayedGame extends GamePast {
  readonly game: Game;
  eventsSince(turn: number): readonly GameEvent[];
}

/** What one way of mending would do to the open turn. */
export interface Effect {
  readonly differences: readonly Difference[];
  readonly reprint: readonly string[];
}

/** What playing the stored commands again changes. */
export interface RerunEffect {
  readonly differences: readonly Difference[];
  readonly voided: readonly LostOrder[];
  readonly dropped: readonly LostOrder[];
}

/** What Control sees before accepting. */
export interface AmendReport {
  readonly turn: number;
  readonly cards: readonly { readonly vessel: string; readonly was: string; readonly becomes: string }[];
  readonly warnings: readonly string[];
  readonly rewrite: Effect & RerunEffect;
  readonly fromNowOn: Result<Effect>;
  /** Present if even the unamended cards no longer give the stored game, as when an update has changed a rule. */
  readonly unamended?: RerunEffect;
}

/** One way of mending, ready to be saved. */
export interface Mending {
  /** The open turn as it would be. */
  readonly game: Game;
  /** The ships whose sheets for the open turn it changes. */
  readonly ships: readonly string[];
  readonly effect: Effect;
}

export interface Amendment {
  readonly report: AmendReport;
  readonly summary: string;
  readonly rewrite: Mending & { readonly opened: Game; readonly commands: readonly Command[] };
  /** It sets the cards of the `moved` vessels too. */
  readonly fromNowOn: Result<Mending & { readonly command: Command; readonly moved: readonly string[] }>;
}

const reportNames = (team?: Team) =>
  (team?.reports ?? []).map((report) => ({ vessel: reportKey(report), name: report.name }));

/** Teams have been told names since, and Alpha must go on meaning the same vessel to them. */
function keepingNames(opened: Game, game: Game): Game {
  const teams = opened.teams.map((team): Team => {
    const now = game.teams.find(({ name }) => name === team.name);
    const told = [
      ...(now?.reservedNames ?? []),
      ...(now?.tracks.filter(({ ally }) => !ally) ?? []),
      ...reportNames(now),
    ];
    const names = new Map(told.map(({ vessel, name }) => [vessel, name]));
    for (const { vessel } of [...team.tracks, ...reportNames(team)]) names.delete(vessel);
    return names.size > 0 ? { ...team, reservedNames: [...names].map(([vessel, name]) => ({ vessel, name })) } : team;
  });
  return { ...opened, teams };
}

const voidsIn = (events: readonly GameEvent[]): LostOrder[] =>
  events
    .filter((event) => event.type === 'void')
    .map(({ turn, vessel, declaration, why }) => ({ turn, why, what: declarationName({ ...declaration, vessel }) }));

function newlyVoid(before: readonly GameEvent[], after: readonly GameEvent[]): LostOrder[] {
  const known = voidsIn(before);
  return voidsIn(after).filter(({ turn, what }) => !takeOut(known, (old) => old.turn === turn && old.what === what));
}

function mending(before: Game, game: Game): Mending {
  const sheets = changedSheets(before, game);
  const teams = new Set(sheets.map(({ team }) => team));
  const reprint = game.teams.filter(({ name, bot }) => !bot && teams.has(name)).map(({ name }) => name);
  return { game, ships: sheets.map(({ ship }) => ship), effect: { differences: differences(before, game), reprint } };
}

function unamendedEffect(played: PlayedGame, opened: Game, events: readonly GameEvent[]): RerunEffect | undefined {
  const { game, commands } = played;
  const rerun = new Rerun(opened);
  for (const { turn, command } of commands) if (turn >= opened.turn) rerun.again(command);
  const { dropped } = rerun;
  const effect = { differences: differences(game, rerun.game), voided: newlyVoid(events, rerun.events), dropped };
  return Object.values(effect).some(({ length }) => length > 0) ? effect : undefined;
}

function mendingFromNowOn(game: Game, right: Rerun, correction: Correction, reason: string): Amendment['fromNowOn'] {
  const possible = checkStillInGame(game, right.game, correction);
  if (!possible.ok) return possible;
  const command = fromNowOn(game, right, correction, reason);
  const applied = apply(game, command);
  if (!applied.ok) return applied;
  return ok({ ...mending(game, applied.value.game), command, moved: vesselsMoved(game, correction) });
}

/** Figures that Control has set by hand stand, whatever the cards before them say. */
function standingOverrules({ commands, game }: PlayedGame, correction: Correction): string[] {
  const moved = vesselsMoved(game, correction);
  return commands.flatMap(({ turn, command }) => {
    if (turn <= correction.turn || command.type !== 'overrule' || command.change.type !== 'set') return [];
    const name = findVessel(game, command.change.vessel)?.name ?? '';
    if (!moved.includes(name)) return [];
    return `${name}: The figures that the overrule "${command.reason}" set in turn ${turn} stand as they were set.`;
  });
}

const rewritesEarlierWarning = (turn: number): string =>
  `This card needs an earlier correction from now on, so rewriting starts at turn ${turn} and takes in those made since.`;

function typedCard(game: Game, name: string): string {
  const card = findVessel(game, name)?.card;
  return card ? cardText(card, name) : 'no card';
}

/**
 * Works out both ways to mend cards of a past turn. `read` is given the game as it was just before that Resolve, with
 * the corrections that have been made since.
 */
export function planAmendment(
  played: PlayedGame,
  turn: number,
  read: (then: Game) => Result<readonly Order[]>,
): Result<Amendment> {
  const { game } = played;
  if (turn === game.turn) return refuse('open-turn', `Turn ${turn} is still open: enter the right card as usual.`);
  const timeline = { commands: played.commands, opening: (at: number) => keepingNames(played.opening(at), game) };
  const mistyped = gameAsCorrected(timeline, turn);

  const orders = read(mistyped);
  if (!orders.ok) return orders;
  const declared = orders.value.find(({ type }) => type !== 'card');
  if (declared) return refuse('not-a-card', 'Only cards can be amended. Overrule a shot or a blast.', declared.place);
  const corrected = apply(mistyped, { type: 'orders', orders: orders.value });
  if (!corrected.ok) return corrected;
  const cards = distinct(orders.value.map(({ vessel }) => vessel))
    .map((vessel) => ({ vessel, was: typedCard(mistyped, vessel), becomes: typedCard(corrected.value.game, vessel) }))
    .filter(({ was, becomes }) => was !== becomes);
  if (cards.length === 0) return refuse('no-change', `That leaves every card of turn ${turn} as it was.`);

  const names = cards.map(({ vessel }) => vessel);
  const changed = orders.value.filter((order): order is CardOrder => names.includes(order.vessel));
  const correction = { turn, cards: changed };
  const summary = `Amend turn ${turn}: ${listed(names)}`.slice(0, MAX_REASON_LENGTH);
  const right = withRightCards(timeline, correction);
  // With no correction from now on in the way, the two are the same game.
  const rerun = (correctionsAfter(timeline, turn).length > 0 && rewrite(timeline, correction)) || right;
  const { opened } = rerun;
  const rewritten = { ...mending(game, rerun.game), opened, commands: rerun.commands };
  const overruled = mendingFromNowOn(game, right, correction, summary);
  const events = played.eventsSince(opened.turn);
  const report: AmendReport = {
    turn,
    cards,
    warnings: [
      ...corrected.value.warnings.map(({ vessel, message }) => `${vessel}: ${message}`),
      ...standingOverrules(played, correction),
      ...(opened.turn < turn ? [rewritesEarlierWarning(opened.turn)] : []),
    ],
    rewrite: { ...rewritten.effect, voided: newlyVoid(events, rerun.events), dropped: rerun.dropped },
    fromNowOn: overruled.ok ? ok(overruled.value.effect) : overruled,
    unamended: unamendedEffect(played, opened, events),
  };
  return ok({ report, summary, rewrite: rewritten, fromNowOn: overruled });
}
