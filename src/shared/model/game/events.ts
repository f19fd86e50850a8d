import type { Vec } from '../../base/space/vector';
import type { Declaration } from '../orders/card';
import { partLabels } from '../vessels/figures';
import type { Vessel } from '../vessels/vessel';
import type { Game } from './game';

/** One roll for damage, and what came of it. */
export interface Hit {
  /** The part's name, or the carried vessel's. */
  readonly on: string;
  /** The part's index, unless a carried vessel was struck. */
  readonly part?: number;
  readonly outcome: 'damaged' | 'wrecked' | 'destroyed' | 'missed';
  /** A laser rolls 1 to `outOf` to pick what it hits. A blast rolls 1 to 100 against `chance`. */
  readonly roll: number;
  readonly outOf: number;
  readonly chance?: number;
}

export interface Strike {
  readonly vessel: string;
  readonly position: Vec;
  readonly range: number;
  readonly hits: readonly Hit[];
  readonly destroyed: boolean;
}

export type EventDetail =
  | { readonly type: 'release'; readonly vessel: string; readonly ship: string }
  | {
      readonly type: 'shot';
      readonly vessel: string;
      readonly position: Vec;
      readonly energy: number;
      /** The least energy that reaches. */
      readonly needed: number;
      readonly hitsBought: number;
      readonly strike: Strike;
    }
  | { readonly type: 'blast'; readonly vessel: string; readonly position: Vec; readonly strikes: readonly Strike[] }
  | { readonly type: 'void'; readonly vessel: string; readonly declaration: Declaration; readonly why: string }
  | {
      readonly type: 'loss';
      readonly vessel: string;
      readonly cause: 'laser' | 'blast' | 'carrier' | 'life-support' | 'left-table' | 'overrule';
      readonly by?: string;
    }
  | { readonly type: 'status'; readonly vessel: string; readonly change: 'unpowered' | 'powered' | 'arrived' | 'left' }
  | { readonly type: 'contact'; readonly team: string; readonly vessel: string; readonly name: string }
  | { readonly type: 'objective'; readonly side: string; readonly text: string }
  | { readonly type: 'overrule'; readonly text: string; readonly reason: string }
  | { readonly type: 'message'; readonly team: string; readonly from: string; readonly text: string }
  | { readonly type: 'end'; readonly winner?: string };

/** A fact, for Control. Declarations happen at moment 0 of their turn, and detection at moment 1. */
export type GameEvent = EventDetail & { readonly turn: number; readonly moment: number };

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export const strikesIn = (event: GameEvent): readonly Strike[] =>
  event.type === 'shot' ? [event.strike] : event.type === 'blast' ? event.strikes : [];

/** Numbers a part of which the vessel has several. `struck` is left out if the vessel is no longer in the game. */
export function hitName({ on, part }: Hit, struck?: Pick<Vessel, 'parts'>): string {
  const same = part !== undefined && struck?.parts[part]?.part === on;
  return (same && partLabels(struck)[part]) || on;
}

/** `laser #2 wrecked`, for each roll that did not miss. */
export const harmDone = ({ hits }: Strike, struck?: Pick<Vessel, 'parts'>): string[] =>
  hits.filter(({ outcome }) => outcome !== 'missed').map((hit) => `${hitName(hit, struck)} ${hit.outcome}`);

/** One turn of history. The paths flown in it are each vessel's `lastMove` in the next turn's `opened`. */
export interface TurnRecord {
  readonly opened: Game;
  readonly events: readonly GameEvent[];
}
