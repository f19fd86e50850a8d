import { takeOut } from '../../base/core/lists';
import type { UntracedOrders } from '../../formats/forum/forum-note';
import { ordersIn, type Meaning } from '../../formats/forum/post-line';
import type { Game } from '../../model/game/game';
import { orderLine } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import { maybeOld, type KnownPost } from './known-posts';

/**
 * Tells the posts of which the game has no record, and knows only the orders. Orders may be given again in a new post,
 * so a post of a past turn is taken as old only if its team has given others under it.
 */
export function withUntraced(
  posts: readonly KnownPost[],
  meaningsOf: (index: number) => readonly Meaning[],
  untraced: readonly UntracedOrders[],
  game: Game,
): readonly KnownPost[] {
  if (untraced.length === 0) return posts;
  const left = untraced.flatMap(({ turn, orders }) =>
    orders.flatMap((order) => {
      const shout = order.type === 'card' ? [] : [`${findVessel(game, order.vessel)?.team} ${order.type}`];
      return [orderLine(order), ...shout].map((key) => ({ key, turn }));
    }),
  );
  const take = (key: string) => takeOut(left, (each) => each.key === key)?.turn;
  const openTurn = untraced.find(({ turn }) => turn === game.turn)?.turn;
  const found = posts.map(({ team }, index) => {
    const meanings = meaningsOf(index);
    const turns = meanings.flatMap(ordersIn).map((order) => take(orderLine(order)));
    const shouts = meanings.flatMap((each) =>
      each.is === 'shout' ? [take(`${team} ${each.weapon}`) ?? openTurn] : [],
    );
    const all = [...turns, ...shouts];
    return {
      team,
      turn: all.findLast(Boolean),
      hasOrders: all.length > 0,
      isWhole: shouts.length === 0 && turns.every(Boolean),
    };
  });
  const lastOf = new Map(found.flatMap(({ team, hasOrders }, index) => (hasOrders ? [[team, index] as const] : [])));
  const hasGrown = found.some(({ team, turn, isWhole }, index) => turn && isWhole && lastOf.get(team) !== index);
  const isOld = found.map(({ turn, isWhole }) => turn !== undefined && isWhole && (hasGrown || turn === game.turn));
  const lastOld = isOld.lastIndexOf(true);

  return posts.map((post, index) => {
    const { turn = index < lastOld ? found[lastOld]?.turn : undefined, hasOrders } = found[index] ?? {};
    const isLoneMessage = posts.length === 1 && post.time.seconds === undefined && turn !== game.turn;
    if (post.same || post.replaces || turn === undefined || isLoneMessage) return post;
    return isOld[index] || !hasOrders ? { ...post, enteredIn: turn } : { ...post, doubt: maybeOld(turn) };
  });
}
