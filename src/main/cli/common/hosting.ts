import { InvalidArgumentError, Option } from 'commander';
import { leftOutOf } from '../../../shared/control/room/left-out';
import { clockText, isByPost, isRunning, lengthText, readDeadline, timeLeft } from '../../../shared/model/room/clock';
import { isDesigning } from '../../../shared/model/room/public-room';
import { awaitedText } from '../../../shared/team/station/bulletin';
import type { GameSession } from '../../session/game-session';
import { print, warn } from './terminal';

// What `serve`, `auto` and `links` share.

export interface AutoOptions {
  readonly deadline?: number;
  readonly dice?: boolean;
  readonly yard?: boolean;
}

function deadlineOption(text: string): number {
  const seconds = readDeadline(text);
  if (seconds.ok) return seconds.value;
  throw new InvalidArgumentError(seconds.refusal.message);
}

export const autoOptions = (): Option[] => [
  new Option('--deadline <length>', 'how long a turn lasts, such as 5m or 48h, or none').argParser(deadlineOption),
  new Option('--dice', 'declarations wait until the turn closes, and dice set their order; the default'),
  new Option('--no-dice', 'teams fire by turns, in the order in which they declare'),
  new Option('--yard', 'teams design their ships before turn 1'),
  new Option('--no-yard', 'end the design stage, and open turn 1'),
];

export function readWebAddress(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new InvalidArgumentError('Write a whole address that begins with https://, and has no name or password in it.');
}

function readPublicUrl(text: string): string {
  const { origin, href, protocol, hostname } = readWebAddress(text);
  if (href !== `${origin}/`) {
    throw new InvalidArgumentError(`A game needs a host name or a port to itself, with nothing after it: ${origin}.`);
  }
  if (protocol === 'http:' && !['localhost', '127.0.0.1'].includes(hostname)) {
    warn(`${origin} is not encrypted, so anyone on the way can read the teams' links.`);
  }
  return origin;
}

export const publicUrlOption = (): Option =>
  new Option('--public-url <url>', 'where the proxy or tunnel shows the public port; it is remembered').argParser(
    readPublicUrl,
  );

/** It says nothing secret, so it suits a sealed game too. */
export function printAutoState(session: GameSession): void {
  const projection = session.projection();
  const { auto, turn, clock, ending } = projection;
  if (ending) return print(`The game has ended in turn ${turn}.`);
  if (!auto) return print(`Turn ${turn} is open, and the game does not run itself.`);
  const deadline = clock.seconds > 0 ? `a deadline of ${lengthText(clock.seconds)}` : 'no deadline';
  print(`The game runs itself, with ${deadline}. Declarations ${auto.dice ? 'wait for the dice' : 'go by turns'}.`);
  const left = isRunning(clock) ? `, with ${clockText(timeLeft(clock, Date.now()))} left` : '';
  const stage = isDesigning(projection) ? 'The design stage' : `Turn ${turn}`;
  print(`${stage} ${auto.paused ? 'is paused' : `waits for ${awaitedText(projection) || 'nobody'}${left}`}.`);
  const leftOut = leftOutOf(session.game());
  if (leftOut) warn(leftOut);
  if (auto.paused) warn('Nothing resolves until you resume it, in the console or with `contact-red auto GAME resume`.');
  if (auto.nextDice !== undefined) print('That changes with the next turn.');
  if (isByPost(clock) && !auto.dice) warn('In a turn this long, whoever is awake shoots first. --dice prevents that.');
}
