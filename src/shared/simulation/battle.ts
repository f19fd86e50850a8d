import { captainPlayer, type Player } from '../bots/captain';
import { inRounds } from '../bots/rounds';
import { apply } from '../game/apply';
import type { Command } from '../game/command';
import type { GameEvent, TurnRecord } from '../game/events';
import type { Game } from '../game/game';
import { newGame } from '../game/new-game';
import { sidesOf } from '../game/sides';
import { distinct, findNamed } from '../names';
import type { Declaration } from '../orders/card';
import { refusalText } from '../result';
import type { Scenario, TeamProfile } from '../scenario/scenario';
import { diceFor } from '../turn/dice';
import { findTrack } from '../turn/tracks';
import { findVessel, vesselsOf } from '../vessels/fleet';
import { inPlay, isGone } from '../vessels/vessel';
import { viewFor } from '../view/view-for';

/** A battle that nobody has won by then is a draw. */
const LAST_TURN = 60;
/** After a volley the teams see what it did, and may declare once more. */
const VOLLEYS = 2;

export interface Battle {
  readonly record: readonly TurnRecord[];
  /** In order, enough to play the battle again in a game file. */
  readonly commands: readonly Command[];
  /** A side, or nothing for a draw. */
  readonly winner?: string;
}

/** The sides that have won: by an objective, or where there are none by being the last with a ship. */
function victors(game: Game): string[] | undefined {
  const met = game.objectives.filter((state) => state.met !== undefined).map(({ objective }) => objective.side);
  if (met.length > 0) return distinct(met);
  const afloat = game.teams.filter(({ name }) =>
    vesselsOf(game, name).some((own) => own.kind === 'ship' && !isGone(own)),
  );
  const sides = sidesOf(afloat);
  return sides.length === 0 || (sides.length === 1 && game.objectives.length === 0) ? sides : undefined;
}

/** A team that has just been told that its weapon or its target is gone takes its shout back. */
function isOvertaken(game: Game, order: Declaration): boolean {
  const vessel = findVessel(game, order.vessel);
  if (!vessel || isGone(vessel)) return true;
  const team = findNamed(game.teams, vessel.team);
  return order.type === 'fire' && team !== undefined && findTrack(team, order.target)?.destroyed === true;
}

/** Lets the computer play every team, through the same `apply` and `viewFor` as a hall does. */
export function playBattle(
  scenario: Scenario,
  seed: string,
  playerFor: (team: TeamProfile) => Player = ({ bot }) => captainPlayer(bot),
): Battle {
  const started = newGame(scenario, seed);
  let { game } = started;
  let events: GameEvent[] = [...started.events];
  const record: TurnRecord[] = [{ opened: game, events }];
  const commands: Command[] = [];
  const players = scenario.teams.map((team) => ({ team: team.name, player: playerFor(team) }));

  const attempt = (command: Command) => {
    const result = apply(game, command);
    if (!result.ok) return result;
    game = result.value.game;
    events.push(...result.value.events);
    commands.push(command);
    return result;
  };
  const insist = (command: Command): void => {
    const result = attempt(command);
    if (!result.ok) throw new Error(`A captain's order was refused: ${refusalText(result.refusal)}`);
  };

  while (!victors(game) && game.turn <= LAST_TURN) {
    const dice = diceFor(seed, game.turn);
    const playing = players.filter(({ team }) => vesselsOf(game, team).some(inPlay));
    for (const { team, player } of playing) player.see(viewFor(game, team));
    for (let volley = 0; volley < VOLLEYS; volley++) {
      const declared = playing.map(({ team, player }) => ({ team, shouts: player.declarations() }));
      const shouts = inRounds(declared, dice, volley).map(({ order }) => order);
      if (shouts.length === 0) break;
      // One that an earlier shot has made impossible is refused, as it would be at the desk.
      const told = shouts
        .flatMap((order) => (isOvertaken(game, order) ? [] : [attempt({ type: 'orders', orders: [order] })]))
        .flatMap((result) => (result.ok ? result.value.told.map(({ team }) => team) : []));
      for (const { team, player } of playing) if (told.includes(team)) player.see(viewFor(game, team));
    }
    if (victors(game)) break;
    insist({ type: 'orders', orders: playing.flatMap(({ player }) => player.cards().map(({ order }) => order)) });
    insist({ type: 'resolve' });
    events = [];
    record.push({ opened: game, events });
  }

  const [winner, rival] = victors(game) ?? [];
  const ending = winner !== undefined && rival === undefined ? { winner } : {};
  insist({ type: 'end', ...ending });
  return { record, commands, ...ending };
}
