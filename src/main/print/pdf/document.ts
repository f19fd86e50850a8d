import { distinct } from '../../../shared/base/core/lists';
import { Page } from './page';
import { writePdf } from './pdfkit';
import { BOLD, REGULAR, type GlyphRun } from './typeface';

export interface Pdf {
  readonly bytes: Buffer<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly string[];
}

const MOST_NAMED = 12;

function glyphWarnings(runs: readonly GlyphRun[]): string[] {
  const lacks = distinct(runs.flatMap((run) => run.lacks));
  if (lacks.length === 0) return [];
  const code = (letter: string) => (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const named = lacks.slice(0, MOST_NAMED).map((letter) => `${letter} (U+${code(letter)})`);
  const more = lacks.length > MOST_NAMED ? ` and ${lacks.length - MOST_NAMED} more` : '';
  return [`The font has no glyph for ${named.join(', ')}${more}. A question mark in a diamond stands in on paper.`];
}

/** The same pages give the same bytes: nothing in the file comes from the clock or the machine. */
export function pdfOf(pages: readonly Page[], title: string): Pdf {
  const used = new Map([REGULAR, BOLD].map((face) => [face, new Set<GlyphRun>()]));
  for (const { face, runs } of new Set(pages.flatMap(({ lines }) => lines))) {
    for (const run of runs) used.get(face)?.add(run);
  }

  const warnings = glyphWarnings([...used.values()].flatMap((runs) => [...runs]));
  return { bytes: writePdf(pages, used, title), pages: pages.length, warnings };
}

/** Each team starts a new leaf, so that printing on both sides gives no team another's page. */
export function collated(teams: readonly (readonly Page[])[]): Page[] {
  return teams.flatMap((pages, index) => {
    const last = pages.at(-1);
    if (!last || pages.length % 2 === 0 || index === teams.length - 1) return pages;
    const back = new Page(last.paper);
    const note = 'This side is blank so that no two teams share a leaf.';
    back.text(note, back.width / 2, back.bottom, { size: 7, align: 'centre' });
    return [...pages, back];
  });
}
