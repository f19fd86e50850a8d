import { distinct } from '../../base/core/lists';
import { ok, refuse, type Result } from '../../base/core/result';
import { listed } from '../../base/text/words';
import { Playthrough } from '../../engine/playthrough';
import type { Command } from '../../model/game/command';
import type { GameEvent } from '../../model/game/events';
import type { Game, Team } from '../../model/game/game';
import { MAX_REASON_LENGTH } from '../../model/game/overrule';
import type { Order } from '../../model/orders/card';
import { cardText } from '../../model/orders/card-text';
import { declarationName } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import { differences, teamsToReprint, type Difference } from './differences';
import { fromNowOn } from './from-now-on';
import { Rerun, upToResolve, type LostOrder } from './rerun';

/** The history from the opening of the turn to be amended. */
interface PlayedSince {
  readonly opened: Game;
  readonly commands: readonly Command[];
  readonly events: readonly GameEvent[];
  readonly game: Game;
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

export interface Amendment {
  readonly report: AmendReport;
  readonly summary: string;
  readonly rewrite: { readonly opened: Game; readonly commands: readonly Command[] };
  readonly fromNowOn: Result<Command[]>;
}

/** Teams have been told names since, and Alpha must go on meaning the same vessel to them. */
function keepingNames(opened: Game, game: Game): Game {
  const teams = opened.teams.map((team): Team => {
    const now = game.teams.find(({ name }) => name === team.name);
    const told = [...(now?.reservedNames ?? []), ...(now?.tracks.filter(({ ally }) => !ally) ?? [])];
    const names = new Map(told.map(({ vessel, name }) => [vessel, name]));
    for (const { vessel } of team.tracks) names.delete(vessel);
    return names.size > 0 ? { ...team, reservedNames: [...names].map(([vessel, name]) => ({ vessel, name })) } : team;
  });
  return { ...opened, teams };
}

const voidsIn = (events: readonly GameEvent[]): LostOrder[] =>
  events
    .filter((event) => event.type === 'void')
    .map(({ turn, vessel, declaration, why }) => ({ turn, why, what: declarationName(vessel, declaration) }));

function newlyVoid(before: readonly GameEvent[], after: readonly GameEvent[]): LostOrder[] {
  const known = voidsIn(before);
  return voidsIn(after).filter(({ turn, what }) => {
    const index = known.findIndex((old) => old.turn === turn && old.what === what);
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

const effectOf = (before: Game, after: Game): Effect => ({
  differences: differences(before, after),
  reprint: teamsToReprint(before, after),
});

function unamendedEffect(opened: Game, { commands, events, game }: PlayedSince): RerunEffect | undefined {
  const rerun = new Rerun(opened);
  for (const command of commands) rerun.again(command);
  const { dropped } = rerun;
  const effect = { differences: differences(game, rerun.game), voided: newlyVoid(events, rerun.events), dropped };
  return Object.values(effect).some(({ length }) => length > 0) ? effect : undefined;
}

function effectFromNowOn(game: Game, commands: Result<Command[]>): Result<Effect> {
  if (!commands.ok) return commands;
  const run = new Playthrough(game);
  for (const command of commands.value) {
    const applied = run.attempt(command);
    if (!applied.ok) return applied;
  }
  return ok(effectOf(game, run.game));
}

function typedCard(game: Game, name: string): string {
  const card = findVessel(game, name)?.card;
  return card ? cardText(card, name) : 'no card';
}

/** Works out both ways to mend cards of a past turn. `read` is given the game as it was just before that Resolve. */
export function planAmendment(since: PlayedSince, read: (then: Game) => Result<readonly Order[]>): Result<Amendment> {
  const { game } = since;
  const { turn } = since.opened;
  if (turn === game.turn) return refuse('open-turn', `Turn ${turn} is still open: enter the right card as usual.`);
  const opened = keepingNames(since.opened, game);
  const { rerun, later } = upToResolve(opened, since.commands);
  const mistyped = rerun.game;

  const orders = read(mistyped);
  if (!orders.ok) return orders;
  const declared = orders.value.find(({ type }) => type !== 'card');
  if (declared) return refuse('not-a-card', 'Only cards can be amended. Overrule a shot or a blast.', declared.place);
  const corrected = rerun.attempt({ type: 'orders', orders: orders.value });
  if (!corrected.ok) return corrected;
  const cards = distinct(orders.value.map(({ vessel }) => vessel))
    .map((vessel) => ({ vessel, was: typedCard(mistyped, vessel), becomes: typedCard(rerun.game, vessel) }))
    .filter(({ was, becomes }) => was !== becomes);
  if (cards.length === 0) return refuse('no-change', `That leaves every card of turn ${turn} as it was.`);

  for (const command of later) rerun.again(command);
  const names = cards.map(({ vessel }) => vessel);
  const summary = `Amend turn ${turn}: ${listed(names)}`.slice(0, MAX_REASON_LENGTH);
  const overrules = fromNowOn(game, rerun.game, names, summary);
  const report: AmendReport = {
    turn,
    cards,
    warnings: corrected.value.warnings.map(({ vessel, message }) => `${vessel}: ${message}`),
    rewrite: {
      ...effectOf(game, rerun.game),
      voided: newlyVoid(since.events, rerun.events),
      dropped: rerun.dropped,
    },
    fromNowOn: effectFromNowOn(game, overrules),
    unamended: unamendedEffect(opened, since),
  };
  return ok({ report, summary, rewrite: { opened, commands: rerun.commands }, fromNowOn: overrules });
}
