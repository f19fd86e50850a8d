import { Fragment, useEffect, useState } from 'react';
import { addressOf, CONTENTS, PAGES } from './pages';
import { searchIn } from './search';
import './manual.css';

const AROUND = 90;

const search = searchIn(PAGES.flatMap((page) => page.sections.map((section) => ({ page, ...section }))));

function excerpt(text: string, word: string): string {
  const at = Math.max(0, text.toLowerCase().indexOf(word) - AROUND);
  const end = at + 3 * AROUND;
  return `${at > 0 ? '…' : ''}${text.slice(at, end)}${end < text.length ? '…' : ''}`;
}

function SearchResults({ query, onChoose }: { readonly query: string; readonly onChoose: () => void }) {
  const found = search(query);
  return (
    <article>
      <h1>{found.length > 0 ? `Found for “${query}”` : `Nothing found for “${query}”`}</h1>
      {found.map(({ page, id, title, text, word }, index) => (
        <p key={index}>
          <a href={addressOf(page.name, id)} onClick={onChoose}>
            {title === page.title ? title : `${page.title}: ${title}`}
          </a>
          <br />
          {excerpt(text, word)}
        </p>
      ))}
    </article>
  );
}

const pageCalled = (wanted?: string) => PAGES.find(({ name }) => name === wanted);

export default function Manual() {
  const [query, setQuery] = useState('');
  const page = pageCalled(location.pathname.split('/')[2]) ?? pageCalled('');
  const searching = query.trim() !== '';

  useEffect(() => {
    document.title = `${page?.title} · Manual`;
    document.querySelector('.manual nav [aria-current]')?.scrollIntoView({ block: 'nearest' });
    // The browser looks for the heading before React has drawn it.
    if (!searching) document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
    // What scrolls sideways must be within reach of the keyboard.
    for (const wide of document.querySelectorAll<HTMLElement>('.manual pre, .manual table')) wide.tabIndex = 0;
  }, [page, searching]);

  const linkTo = (name: string, title: string) => (
    <a key={name} href={addressOf(name)} aria-current={name === page?.name ? 'page' : undefined}>
      {title}
    </a>
  );

  return (
    <div className="manual">
      <nav aria-label="Manual">
        <a href="/">← Console</a>
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        {linkTo('', 'Getting started')}
        {CONTENTS.map(({ title, pages }) => (
          <Fragment key={title}>
            <p className="eyebrow">{title}</p>
            {pages.map((other) => linkTo(other.name, other.title))}
          </Fragment>
        ))}
      </nav>
      <main>
        {searching ? (
          <SearchResults query={query} onChoose={() => setTimeout(() => setQuery(''))} />
        ) : (
          // The pages are our own files, fixed at the build.
          <article key="page" dangerouslySetInnerHTML={{ __html: page?.html ?? '' }} />
        )}
      </main>
    </div>
  );
}
