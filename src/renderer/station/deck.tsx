import { lazy, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { Tabs } from '../ui/tabs';
import { CardsPage } from './cards-page';
import { CommsPage } from './comms-page';
import { Masthead } from './masthead';
import { SheetPage } from './sheet-page';
import { useStation } from './use-station';
import { WeaponsPage } from './weapons-page';

const PlotPage = lazy(() => import('./plot-page'));
const YardPage = lazy(() => import('./yard-page'));

const wideScreen = matchMedia('(min-width: 1000px)');

function watchWidth(changed: () => void): () => void {
  wideScreen.addEventListener('change', changed);
  return () => wideScreen.removeEventListener('change', changed);
}

/** A phone shows one page at a time. A laptop keeps the sheet beside the others. */
export function Deck({ onLeave }: { onLeave: () => void }) {
  const { view, standing } = useStation();
  const wide = useSyncExternalStore(watchWidth, () => wideScreen.matches);
  const [chosen, choose] = useState('sheet');
  const lastMessage = JSON.stringify(view.news.findLast(({ type }) => type === 'message'));
  const [lastRead, setLastRead] = useState<string>();
  if (chosen === 'comms' && lastRead !== lastMessage) setLastRead(lastMessage);
  useEffect(() => void (document.title = `${view.team} · Turn ${view.turn}`), [view.team, view.turn]);

  const unread = lastMessage !== undefined && lastMessage !== lastRead;
  const comms = <>Comms{unread && <span className="station-unread" role="img" aria-label="new message" />}</>;
  const sheet = <SheetPage key={view.turn} />;
  const pages = [
    { id: 'sheet', title: 'Sheet', content: sheet, shown: !wide },
    { id: 'cards', title: 'Cards', content: <CardsPage key={view.turn} />, shown: true },
    { id: 'weapons', title: 'Weapons', content: <WeaponsPage key={view.turn} />, shown: true },
    { id: 'comms', title: comms, content: <CommsPage />, shown: true },
    { id: 'plot', title: 'Plot', content: <PlotPage />, shown: view.rules.assists },
    { id: 'yard', title: 'Yard', content: <YardPage />, shown: standing.yardOpen },
  ];
  const tabs = pages
    .filter(({ shown }) => shown)
    .map(({ id, title, content }) => ({
      id,
      title,
      content: <Suspense fallback={<p className="empty">Loading…</p>}>{content}</Suspense>,
    }));
  const open = tabs.find(({ id }) => id === chosen) ?? tabs[0];

  return (
    <div className="station">
      <Masthead onLeave={onLeave} />
      <main className="station-deck">
        {wide && open?.id !== 'yard' && (
          <section className="station-side" aria-label="Sheet" tabIndex={0}>
            {sheet}
          </section>
        )}
        <Tabs label="Pages" tabs={tabs} value={open?.id} onChange={choose} className="station-tabs" />
      </main>
    </div>
  );
}
