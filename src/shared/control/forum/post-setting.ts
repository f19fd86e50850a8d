import type { Refusal } from '../../base/core/result';
import type { PostLine } from '../../formats/forum/voices';
import type { OrderContext } from '../../formats/orders/context';
import type { KnownPost } from './known-posts';
import type { GivenOrder } from './second-thoughts';
import type { Mend } from './verdict';

/** All that bears on one post from outside it. */
export interface PostSetting {
  readonly context: OrderContext;
  readonly known: KnownPost;
  readonly mends: ReadonlyMap<number, Mend>;
  /** The turn in which each marked line was dealt with. */
  readonly entered: ReadonlyMap<string, number>;
  /** The marks of the shots that wait at the desk. */
  readonly waiting: ReadonlySet<string>;
  /** The turn in which the first release dealt with a line, by the mark that it gave. */
  readonly enteredByFirstRelease: (line: PostLine) => number | undefined;
  /** What the team has ordered in this turn. This post's orders are added to it. */
  readonly given: GivenOrder[];
  /** Why none of the post's orders can be taken. */
  readonly barred?: Refusal;
  /** Why its orders may not be for now, unless it names the open turn. */
  readonly misplaced?: Refusal;
  readonly isTeamsLast: boolean;
  /** Whether a line may be the header of somebody else's post. */
  readonly isHeaderLike: (words: string) => boolean;
}
