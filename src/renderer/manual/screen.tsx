import './manual.css';
import { useEffect, useState } from 'react';
import { Found } from './found';
import { addressOf, PAGES } from './pages';

export default function Manual() {
  const [query, setQuery] = useState('');
  const page = PAGES.find(({ name }) => name === location.pathname.split('/')[2]) ?? PAGES[0];
  const searching = query.trim() !== '';

  useEffect(() => {
    document.title = `${page?.title} · Manual`;
    // The browser looked for the heading before there was one.
    if (!searching) document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
    // What scrolls sideways must be within reach of the keyboard.
    for (const wide of document.querySelectorAll<HTMLElement>('.manual pre, .manual table')) wide.tabIndex = 0;
  }, [page, searching]);

  return (
    <div className="manual">
      <nav aria-label="Manual">
        <p className="eyebrow">Manual</p>
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        {PAGES.map((other) => (
          <a key={other.name} href={addressOf(other.name)} aria-current={other === page ? 'page' : undefined}>
            {other.name === '' ? 'Getting started' : other.title}
          </a>
        ))}
      </nav>
      <main>
        {searching ? (
          <Found query={query} onChoose={() => setTimeout(() => setQuery(''))} />
        ) : (
          // The pages are our own files, fixed at the build.
          <article key="page" dangerouslySetInnerHTML={{ __html: page?.html ?? '' }} />
        )}
      </main>
    </div>
  );
}
