import { Marked, type Tokens } from 'marked';

export interface ManualPage {
  /** The name is the file's without its folder or `.md`, and is the page's address. The README's is empty. */
  readonly name: string;
  readonly title: string;
  readonly html: string;
  readonly sections: readonly { id: string; title: string; text: string }[];
}

const files = import.meta.glob<string>(['../../../../README.md', '../../../../docs/{players,referees,scripts}/*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../../../docs/images/*', { query: '?url', import: 'default', eager: true });

const nameOf = (path: string): string => path.replace(/^.*\/|\.md$/g, '').replace('README', '');

const NAMES = new Set(Object.keys(files).map(nameOf));

export const addressOf = (name: string, id?: string): string => `/manual/${name}${id ? `#${id}` : ''}`;

/** Anchors are made as GitHub makes them, so that the same links work in both places. */
const anchor = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const plain = (markdown: string): string =>
  markdown.replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/[`*|]|-{3,}/g, '');

const marked = new Marked({
  hooks: {
    // Some pictures are written as HTML, to give them a size.
    postprocess: (html) =>
      html.replace(/src="(?:docs|\.\.)\/(images\/[^"]+)"/g, (_, path) => `src="${images[`../../../../docs/${path}`]}"`),
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchor(plain(text))}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const [path = '', id] = href.split('#');
      if (href.startsWith('https:')) return `<a href="${href}" target="_blank" rel="noreferrer">${words}</a>`;
      if (path === '') return `<a href="${href}">${words}</a>`;
      // The source code and the developers' pages are not in the app, so a link to them stays plain text.
      return path.endsWith('.md') && NAMES.has(nameOf(path))
        ? `<a href="${addressOf(nameOf(path), id)}">${words}</a>`
        : words;
    },
  },
});

function pageOf(path: string, markdown: string): ManualPage {
  const sections: { id: string; title: string; text: string }[] = [];
  for (const token of marked.lexer(markdown)) {
    const last = sections.at(-1);
    if (token.type === 'heading') sections.push({ id: anchor(plain(token.text)), title: plain(token.text), text: '' });
    else if (last) last.text += plain(token.raw).replace(/\s+/g, ' ');
  }
  const name = nameOf(path);
  return { name, title: sections[0]?.title ?? name, html: marked.parse(markdown, { async: false }), sections };
}

export const PAGES: readonly ManualPage[] = Object.entries(files).map(([path, markdown]) => pageOf(path, markdown));

const contents = marked
  .lexer(files['../../../../README.md'] ?? '')
  .findLast((token): token is Tokens.Table => token.type === 'table');

/** The README's table of the pages says who the reader is, what they want to do, and what to read for it. */
export const CONTENTS = (contents?.rows ?? [])
  .map(([reader, aim, links]) => ({
    title: `${reader?.text}: ${aim?.text}`,
    pages: (links?.tokens ?? []).flatMap((token) =>
      token.type === 'link' ? PAGES.filter(({ name }) => name === nameOf(token.href)) : [],
    ),
  }))
  .filter(({ pages }) => pages.length > 0);
