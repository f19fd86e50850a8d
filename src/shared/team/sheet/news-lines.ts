import { listed } from '../../base/text/words';
import type { News } from '../../model/team/news';
import { namesText } from './allies';

export const newsLine = (news: News): string =>
  news.type === 'message' ? `From ${news.from}: ${news.text}` : news.text;

/** What is said of a vessel or a contact, without its name. News that is about neither is taken whole. */
function predicateOf(news: News): { subject?: string; says: string } {
  if (news.type === 'contact-destroyed') return { subject: news.contact, says: '' };
  const isOfVessel = 'vessel' in news && news.type !== 'shot' && news.text.startsWith(`${news.vessel} `);
  const says = isOfVessel ? news.text.slice(news.vessel.length) : '';
  return isOfVessel && /^ (was destroyed|detonated)/.test(says)
    ? { subject: news.vessel, says }
    : { says: newsLine(news) };
}

/** Every fact, in fewer lines: vessels that met one end share a sentence, and a repeated sentence is counted. */
export function briefNews(news: readonly News[]): string[] {
  const alike = new Map<string, [News, ...News[]]>();
  for (const item of news) {
    const { says } = predicateOf(item);
    const earlier = alike.get(says);
    alike.set(says, earlier ? [...earlier, item] : [item]);
  }
  return [...alike].map(([says, items]) => {
    const subjects = items.flatMap((item) => predicateOf(item).subject ?? []);
    if (items.length === 1) return newsLine(items[0]);
    if (subjects.length === 0) return `${says} (${items.length} times)`;
    if (items[0].type === 'contact-destroyed') {
      return `Contacts ${listed(subjects)} were destroyed.`;
    }
    return `${namesText(subjects)}${says.replace(/^ was/, ' were')}`;
  });
}
