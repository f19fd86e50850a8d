import { addressOf, PAGES } from './pages';

const AROUND = 90;

function excerpt(text: string, word: string): string {
  const at = Math.max(0, text.toLowerCase().indexOf(word) - AROUND);
  const end = at + 3 * AROUND;
  return `${at > 0 ? '…' : ''}${text.slice(at, end)}${end < text.length ? '…' : ''}`;
}

export function SearchResults({ query, onChoose }: { readonly query: string; readonly onChoose: () => void }) {
  const words = query.toLowerCase().trim().split(/\s+/);
  const [first = ''] = words;
  const inTitle = ({ title }: { title: string }) => Number(title.toLowerCase().includes(first));
  const found = PAGES.flatMap((page) => page.sections.map((section) => ({ page, ...section })))
    .filter(({ title, text }) => words.every((word) => `${title} ${text}`.toLowerCase().includes(word)))
    .sort((a, b) => inTitle(b) - inTitle(a));
  return (
    <article>
      <h1>{found.length > 0 ? `Found for “${query}”` : `Nothing found for “${query}”`}</h1>
      {found.map(({ page, id, title, text }, index) => (
        <p key={index}>
          <a href={addressOf(page.name, id)} onClick={onChoose}>
            {title === page.title ? title : `${page.title}: ${title}`}
          </a>
          <br />
          {excerpt(text, first)}
        </p>
      ))}
    </article>
  );
}
