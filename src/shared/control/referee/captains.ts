import { diceFor } from '../../base/core/dice';
import { distinct } from '../../base/core/lists';
import { standingReport } from '../../engine/turn/reports';
import { byDice } from '../../engine/turn/rounds';
import type { Command } from '../../model/game/command';
import type { Game, Team } from '../../model/game/game';
import { hasTeam } from '../../model/game/look-up';
import type { CardOrder, Declaration } from '../../model/orders/card';
import { alliesOf, type TeamProfile } from '../../model/scenario/scenario';
import type { TeamView } from '../../model/team/team-view';
import { findVessel, vesselsOf } from '../../model/vessels/fleet';
import { inPlay } from '../../model/vessels/vessel';
import { captainPlayer, type ComputerPlayer } from '../../team/captains/captain';
import { turnsToRecall } from '../../team/captains/drafts';
import { contactToReport } from '../../team/captains/reports';
import type { DraftedOrder } from '../../team/captains/situation';
import type { Shout } from '../room/room';
import { viewOf } from '../room/station-state';

export type PlayerFor = (team: TeamProfile) => ComputerPlayer;

export const captainsIn = ({ teams }: Game): Team[] => teams.filter(({ bot }) => bot);

/** Captains report as the turn closes, so that it is on their allies' next sheets. */
export const captainsReports = (game: Game): Command[] =>
  captainsIn(game).flatMap((team): Command[] => {
    const to = alliesOf(game, team);
    const contact =
      to.length > 0 && vesselsOf(game, team.name).some(inPlay) && contactToReport(viewOf(game, team.name));
    return contact ? [{ type: 'report', from: team.name, contact, to }] : [];
  });

/** A captain takes back its report of what it has since seen destroyed, so that its allies chase no ghost. */
export const captainsWithdrawals = (game: Game): Command[] =>
  captainsIn(game).flatMap(({ name: from, side, news }) =>
    news
      .filter((item) => item.type === 'contact-destroyed')
      .flatMap((item): Command[] => {
        const told = game.teams.filter((team) => team.side === side && standingReport(game, team, from, item.contact));
        return told.length > 0
          ? [{ type: 'report', from, contact: item.contact, to: told.map(({ name }) => name) }]
          : [];
      }),
  );

type Drafted<Given extends CardOrder | Declaration> = DraftedOrder<Given> & { readonly team: string };

interface Seat {
  readonly player: ComputerPlayer;
  /** The turns whose first sheets it has been shown. */
  readonly recalled: number[];
  shown?: TeamView;
}

/**
 * The captains of one line of history. A captain remembers only the sheets of the turns that it recalls, so it plays the
 * same whether it has sat through the game or has just been called in, and undo and amend need not know of it.
 */
export class Captains {
  private readonly seats = new Map<string, Seat>();

  constructor(
    private readonly opening: (turn: number) => Game,
    private readonly playerFor: PlayerFor = ({ bot }) => captainPlayer(bot),
    private readonly sheetOf = viewOf,
  ) {}

  /** What these teams would declare now. Dice say which of them is the quicker. */
  declarations(game: Game, teams: readonly Team[]): Drafted<Declaration>[] {
    const drafted = this.asked(game, teams, (player) => player.declarations());
    return byDice(drafted, diceFor(game.seed, game.turn));
  }

  /** One shout for each team, or all that it has. A team that has one in the `queue` already makes none. */
  shouts(game: Game, teams: readonly Team[], queue: readonly Shout[], how: 'one' | 'all'): Omit<Shout, 'id'>[] {
    const silent = teams.filter(({ name }) => !queue.some(({ team }) => team === name));
    const drafted = this.declarations(game, silent);
    const count = how === 'one' ? distinct(drafted.map(({ team }) => team)).length : drafted.length;
    return drafted
      .slice(0, count)
      .map(({ team, order }) => ({ team, weapon: order.type, declaration: order, source: 'captain' }));
  }

  /** Their cards, written before their `waiting` shots are resolved. A vessel that has a card keeps it. */
  cards(game: Game, teams: readonly Team[], waiting: (team: string) => Declaration[] = () => []): Drafted<CardOrder>[] {
    const drafted = this.asked(game, teams, (player, team) => player.cards(waiting(team)));
    return drafted.filter(({ order }) => !findVessel(game, order.vessel)?.card);
  }

  private asked<Given extends CardOrder | Declaration>(
    game: Game,
    teams: readonly Team[],
    ask: (player: ComputerPlayer, team: string) => readonly DraftedOrder<Given>[],
  ): Drafted<Given>[] {
    return teams.flatMap((team) => {
      const { name } = team;
      if (game.ending || !vesselsOf(game, name).some(inPlay)) return [];
      const seat = this.seatOf(team, game.turn);
      show(seat, viewOf(game, name));
      return ask(seat.player, name).map(({ order, why }) => ({ order, why, team: name }));
    });
  }

  private seatOf(team: Team, open: number): Seat {
    const turns = turnsToRecall(open);
    const kept = this.seats.get(team.name);
    const isUpToDate = kept?.recalled.every((turn, index) => turns[index] === turn);
    const seat = kept && isUpToDate ? kept : { player: this.playerFor(team), recalled: [] };
    for (const turn of turns.slice(seat.recalled.length)) {
      const opened = this.opening(turn);
      if (hasTeam(opened, team.name)) show(seat, this.sheetOf(opened, team.name));
      seat.recalled.push(turn);
    }
    this.seats.set(team.name, seat);
    return seat;
  }
}

function show(seat: Seat, view: TeamView): void {
  if (seat.shown !== view) seat.player.see(view);
  seat.shown = view;
}
