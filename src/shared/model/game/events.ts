import type { Inferred, OmitFromEach } from '../../base/core/inferred';
import { harmText, type Harm } from '../team/news';
import { partLabel } from '../vessels/figures';
import type { Vessel } from '../vessels/vessel';
import type { eventSchema } from './event-schema';
import type { Game } from './game';

/** A fact, for Control. Declarations happen at moment 0 of their turn, and detection at moment 1. */
export type GameEvent = Inferred<typeof eventSchema>;
export type EventDetail = OmitFromEach<GameEvent, 'turn' | 'moment'>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type Strike = EventOf<'shot'>['strike'];
export type Hit = Strike['hits'][number];

export const strikesIn = (event: GameEvent): readonly Strike[] =>
  event.type === 'shot' ? [event.strike] : event.type === 'blast' ? event.strikes : [];

/** Numbers a part of which the vessel has several. `struck` is left out if the vessel is no longer in the game. */
export function hitName({ on, part }: Hit, struck?: Pick<Vessel, 'parts'>): string {
  const same = part !== undefined && struck?.parts[part]?.part === on;
  return same ? partLabel(struck.parts, part) : on;
}

export const harmIn = ({ hits }: Strike, struck?: Pick<Vessel, 'parts'>): Harm[] =>
  hits.flatMap((hit) => (hit.outcome === 'missed' ? [] : { on: hitName(hit, struck), outcome: hit.outcome }));

/** `laser #2 wrecked`, for each roll that did not miss. */
export const harmDone = (strike: Strike, struck?: Pick<Vessel, 'parts'>): string[] =>
  harmIn(strike, struck).map(harmText);

/** One turn of history. The paths flown in it are each vessel's `lastMove` in the next turn's `opened`. */
export interface TurnRecord {
  readonly opened: Game;
  readonly events: readonly GameEvent[];
  /** The open turn of a game that has ended may give the game as it was left. */
  readonly ended?: Game;
}
