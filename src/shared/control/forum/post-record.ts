import type { PostRecord } from '../../formats/forum/forum';
import type { KnownPost } from './known-posts';
import type { GivenOrder } from './second-thoughts';
import type { ReadLine } from './verdict';

/** A post's record, with the shots that an earlier paste entered and that it still holds. */
export function recordOf(known: KnownPost, lines: readonly ReadLine[], earlier: PostRecord | undefined): PostRecord {
  const { same, replaces: _replaces, doubt: _doubt, ...identity } = known;
  const taken = lines.flatMap(({ verdict, shotMarks = [] }) =>
    verdict.is === 'orders' ? [{ orders: verdict.orders, shotMarks }] : [],
  );
  const cards = taken.flatMap(({ orders }) => orders.filter((order) => order.type === 'card'));
  const shots = taken.flatMap(({ orders, shotMarks }) =>
    orders
      .filter((order) => order.type !== 'card')
      .map((declaration, index) => ({ mark: shotMarks[index] ?? '', declaration })),
  );
  const held = new Set(lines.flatMap(({ shotMarks = [] }) => shotMarks));
  const kept = earlier?.shots.filter(({ mark }) => held.has(mark) && !shots.some((shot) => shot.mark === mark)) ?? [];
  return { ...identity, cards: [...(same?.cards ?? []), ...cards], shots: [...kept, ...shots] };
}

export const ordersOfRecord = ({ key, cards, shots }: PostRecord): GivenOrder[] =>
  [...cards, ...shots.map(({ declaration }) => declaration)].map((order) => ({ order, post: key }));
