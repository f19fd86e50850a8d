import type { News } from '../../shared/model/team/news';
import { useChoice, useStation } from './common/use-station';

/** The team's news of one kind that has not been marked as read on this device. */
export function useUnreadNews(kind: string, isOfKind: (news: News) => boolean) {
  const [read = [], setRead] = useChoice<readonly string[]>(`read ${kind}`);
  const all = useStation().view.news.filter(isOfKind);
  // News has no id, and the same words may come twice in a turn.
  const keys = all.map(({ turn, text }, index) => {
    const earlier = all.slice(0, index).filter((other) => other.turn === turn && other.text === text);
    return `${turn} ${earlier.length} ${text}`;
  });
  return { unread: all.filter((_, index) => !read.includes(keys[index] ?? '')), markRead: () => setRead(keys) };
}
