import { listed } from '../../base/text/words';
import { isNearEnd, isRunning, lengthText, timeLeft } from '../../model/room/clock';
import { isDesigning, type Projection } from '../../model/room/public-room';
import { chatText } from '../sheet/escape';

/** In the order in which they can come within one turn. */
export const BULLETIN_EVENTS = ['turn-opened', 'deadline-near', 'game-over'] as const;

export interface Milestone {
  readonly event: (typeof BULLETIN_EVENTS)[number];
  /** The design stage counts as turn 0. */
  readonly turn: number;
}

/** What the players' chat is told. It is made from what the projector shows, so it can hold no secret. */
export interface Bulletin extends Milestone {
  readonly text: string;
}

/** Discord takes 2,000 characters. */
const MOST_NAMED = 12;

const teamList = (teams: Projection['teams']): string =>
  teams.length > MOST_NAMED ? `${teams.length} teams` : listed(teams.map(({ name }) => name));

/** `Blue and Red`, or nothing once all have handed in. */
export const awaitedText = ({ teams }: Pick<Projection, 'teams'>): string =>
  teamList(teams.filter(({ cards }) => cards !== 'in'));

/** A chat's message is short. */
const MOST_SCORES = 10;

/** The latest thing that there is to say of the game. A paused one has nothing. */
export function bulletinOf(projection: Projection, now: number): Bulletin | undefined {
  const { turn, clock, ending, auto, held } = projection;
  const game = chatText(projection.game);
  if (ending) {
    const result = ending.winner === undefined ? 'no winner' : `victory for ${chatText(ending.winner)}`;
    const best = projection.scores?.slice(0, MOST_SCORES).map(({ team, points }) => `${chatText(team)} ${points}`);
    const score = best ? ` Points: ${best.join(', ')}.` : '';
    return { event: 'game-over', turn, text: `The game of ${game} has ended in turn ${turn}, with ${result}.${score}` };
  }
  if (auto && (auto.paused || held)) return undefined;
  const left = isRunning(clock) ? timeLeft(clock, now) / 1000 : undefined;
  if (left === 0) return undefined;
  const within = left === undefined ? '' : `about ${lengthText(Math.ceil(left))}`;
  const what = `${isDesigning(projection) ? 'The design stage' : `Turn ${turn}`} of ${game}`;
  const stage = isDesigning(projection) ? 0 : turn;
  if (isNearEnd(clock, now)) {
    const awaited = chatText(awaitedText(projection));
    const text = `${what} closes in ${within}${awaited && `, and waits for ${awaited}`}.`;
    return { event: 'deadline-near', turn: stage, text };
  }
  const away = chatText(teamList(projection.teams.filter((team) => team.away)));
  const standIn = away && ` A captain has stepped in for ${away}, until the players give an order.`;
  return {
    event: 'turn-opened',
    turn: stage,
    text: `${what} is open${within && `, and closes in ${within}`}.${standIn}`,
  };
}

/** Time that is added to the clock does not open the turn again. */
export const isAfter = (next: Milestone, last: Milestone | undefined): boolean =>
  next.turn !== last?.turn || BULLETIN_EVENTS.indexOf(next.event) > BULLETIN_EVENTS.indexOf(last.event);
