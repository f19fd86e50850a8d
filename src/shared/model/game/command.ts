import type { Order } from '../orders/card';
import type { Captain } from '../scenario/scenario';
import type { News } from '../team/news';
import type { Warning } from '../vessels/move';
import type { GameEvent } from './events';
import type { Game } from './game';
import type { Overrule } from './overrule';

/** Every change to a game is one of these. */
export type Command =
  /** All or nothing. With `team`, only that team's vessels exist. */
  | { readonly type: 'orders'; readonly orders: readonly Order[]; readonly team?: string }
  | { readonly type: 'resolve' }
  | { readonly type: 'overrule'; readonly change: Overrule; readonly reason: string }
  /** Onto a team's present and next sheets, from Control or from the allied team in `from`. */
  | { readonly type: 'message'; readonly team: string; readonly text: string; readonly from?: string }
  /** Hands a team to a captain, or with no `bot` hands it back. */
  | { readonly type: 'captain'; readonly team: string; readonly bot?: Captain }
  | { readonly type: 'end'; readonly winner?: string };

export interface Applied {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly warnings: readonly (Warning & { readonly place?: string })[];
  /** What each team learnt from this command, in sentences that are safe to read to it. */
  readonly told: readonly { readonly team: string; readonly news: News }[];
}
