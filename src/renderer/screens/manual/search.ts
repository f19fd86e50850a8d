import MiniSearch from 'minisearch';

interface Section {
  readonly title: string;
  readonly text: string;
}

const SMALL_WORDS = new Set('a an the i do does how what why when can my is to of in for it and'.split(' '));

/** `torpedoes`, `torpedos` and `torpedo` are one word. */
const stem = (word: string): string =>
  word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<=o)es$|(?<!s)s$/, '') : word;

const processTerm = (term: string): string | null =>
  SMALL_WORDS.has(term.toLowerCase()) ? null : stem(term.toLowerCase());

/** Gives the sections that a query finds, the best first, each with a word of it that matched. */
export function searchIn<Found extends Section>(sections: readonly Found[]) {
  const index = new MiniSearch({ fields: ['title', 'text'], processTerm });
  index.addAll(sections.map(({ title, text }, id) => ({ id, title, text })));
  return (query: string): (Found & { word: string })[] =>
    index
      .search(query, {
        boost: { title: 4 },
        combineWith: 'AND',
        prefix: (term) => term.length > 3,
        fuzzy: (term) => (term.length > 5 ? 1 : false),
      })
      .flatMap(({ id, terms: [word = ''] }) => {
        const section = sections[Number(id)];
        return section ? { ...section, word } : [];
      });
}
