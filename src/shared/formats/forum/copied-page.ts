import { Parser } from 'htmlparser2';

const BLOCK = /^(?:p|div|li|tr|h[1-6]|pre|blockquote|aside|article|section|header|footer|ul|ol|dl|dt|dd|table|hr)$/;
const UNSEEN = /^(?:script|style|title|svg)$/;

type Attributes = Readonly<Record<string, string>>;

/** The BBCode tag that means what an element does, if it quotes or strikes out. */
function tagFor(name: string, { class: classes = '', style = '' }: Attributes): string | undefined {
  if (/^(?:s|strike|del)$/.test(name) || /text-decoration(?:-line)?:[^;]*line-through/.test(style)) return 's';
  // vBulletin sets the whole of each post as a blockquote, and Discourse keeps a quote's title outside its own.
  const isQuote =
    name === 'blockquote' ? !/\bpostcontent\b/.test(classes) : name === 'aside' && /\bquote\b/.test(classes);
  return isQuote ? 'quote' : undefined;
}

function isBlock(name: string, { style = '' }: Attributes): boolean {
  const display = /(?:^|;) *display: *([\w-]+)/.exec(style)?.[1];
  return display === undefined ? BLOCK.test(name) : !/^(?:inline|contents|table-cell)/.test(display);
}

/** Reads the HTML of a copied page or a mail into lines, with BBCode round what is quoted or struck out. */
export function readCopiedPage(html: string): { text: string; hasQuote: boolean; hasStrike: boolean } {
  const pieces: string[] = [];
  const open: { tag?: string; isBlock: boolean; isUnseen: boolean; keepsLines: boolean }[] = [];
  let isLineEmpty = true;
  const add = (text: string) => {
    pieces.push(text);
    if (/\S|\n/.test(text)) isLineEmpty = /\n\s*$/.test(text);
  };
  const endLine = () => isLineEmpty || add('\n');

  new Parser({
    onopentag(name, attributes) {
      const { style = '', alt = '' } = attributes;
      const parent = open.at(-1);
      const isUnseen = parent?.isUnseen === true || UNSEEN.test(name) || /display: *none/.test(style);
      const keepsLines =
        parent?.keepsLines === true || name === 'pre' || /white-space(?:-collapse)?: *(?:pre|break-spaces)/.test(style);
      const element = {
        tag: isUnseen ? undefined : tagFor(name, attributes),
        isBlock: !isUnseen && isBlock(name, attributes),
        isUnseen,
        keepsLines,
      };
      open.push(element);
      if (isUnseen) return;
      if (element.isBlock) endLine();
      if (element.tag) pieces.push(`[${element.tag}]`);
      if (name === 'br') add('\n');
      if ((name === 'td' || name === 'th') && !isLineEmpty) add('\t');
      // Forums draw emoji as pictures, and a cross may take an order back.
      if (name === 'img' && /^(?::\w+:|\P{L}+)$/u.test(alt)) add(alt);
    },
    ontext(text) {
      const { isUnseen, keepsLines } = open.at(-1) ?? {};
      const spaced = keepsLines ? text : text.replace(/[ \t\r\n]+/g, ' ');
      if (!isUnseen) add(isLineEmpty && !keepsLines ? spaced.trimStart() : spaced);
    },
    onclosetag() {
      const element = open.pop();
      if (element?.tag) pieces.push(`[/${element.tag}]`);
      if (element?.isBlock) endLine();
    },
  }).end(html);
  return { text: pieces.join('').trim(), hasQuote: pieces.includes('[quote]'), hasStrike: pieces.includes('[s]') };
}
