import { readBbcode, type BbcodeLine } from './bbcode';
import { readMarkdown } from './markdown';

/** One line of a paste, with its BBCode and Markdown read. */
export interface MarkedLine extends Pick<BbcodeLine, 'quoted' | 'struck' | 'broken'> {
  /** What its author wrote and did not quote or strike out, as it was pasted. */
  readonly own: string;
  /** The same without bold, bullets and the like. */
  readonly words: string;
  readonly isBullet: boolean;
  readonly indent: number;
  /** A chat has marked it as edited. */
  readonly isEdited: boolean;
}

const QUOTE_MARK = /^\s*(?:>|&gt;)/;
/** A cross or a warning sign may mean "not this", so only these stand for bullets. */
const EMOJI_BULLET = /^(\s*)[✅✔☑➡▶👉🔹🔸]\ufe0f?\s*/u;
const EDITED = /(?:\(edited\)|<this message was edited>)$/i;

export function markLines(lines: readonly string[]): MarkedLine[] {
  const parted = readBbcode(lines).map((line) =>
    QUOTE_MARK.test(line.own) ? { ...line, own: '', plain: '', quoted: `${line.quoted}${line.own}`.trim() } : line,
  );
  const markdown = readMarkdown(parted.map(({ plain }) => plain.replace(EMOJI_BULLET, '$1- ')));
  return parted.map(({ own, quoted, struck, broken }, index) => {
    const { words = '', struck: crossed = '', isBullet = false } = markdown[index] ?? {};
    return {
      own: crossed === '' ? own.trim() : words,
      words: words.replace(EDITED, '').trim(),
      quoted,
      struck: `${struck} ${crossed}`.trim(),
      broken,
      isBullet,
      indent: own.length - own.trimStart().length,
      isEdited: EDITED.test(words),
    };
  });
}
