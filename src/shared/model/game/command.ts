import type { Order } from '../orders/card';
import type { Captain } from '../scenario/scenario';
import type { News } from '../team/news';
import type { Warning } from '../vessels/move';
import type { GameEvent } from './events';
import type { Game } from './game';
import type { Overrule } from './overrule';

/** Every change to a game is one of these. */
export type Command =
  /** All the orders are taken, or none. With `team`, other teams' vessels are treated as unknown names. */
  | { readonly type: 'orders'; readonly orders: readonly Order[]; readonly team?: string }
  | { readonly type: 'resolve' }
  | { readonly type: 'overrule'; readonly change: Overrule; readonly reason: string }
  /** The text goes on a team's present and next sheets. It is from Control, unless `from` names an ally. */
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
