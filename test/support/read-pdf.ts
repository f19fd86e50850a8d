import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tempFolder } from './cli';

const pdftotext = (pdf: Uint8Array, ...flags: string[]): string =>
  execFileSync('pdftotext', [...flags, '-', '-'], { input: pdf, encoding: 'utf8', maxBuffer: 1 << 28 });

/** The text of each page. */
export const pagesIn = (pdf: Uint8Array, ...flags: string[]): string[] =>
  pdftotext(pdf, ...flags)
    .split('\f')
    .slice(0, -1);

export const textIn = (pdf: Uint8Array): string => pdftotext(pdf, '-raw').replace(/\s+/g, ' ');

/** Gives qpdf's errors and warnings about a file's structure and streams, or nothing if it is sound. */
export function qpdfComplaints(pdf: Uint8Array): string {
  const path = join(tempFolder(), 'checked.pdf');
  writeFileSync(path, pdf);
  const { error, status, stderr } = spawnSync('qpdf', ['--check', path], { encoding: 'utf8' });
  if (error) throw error;
  return status === 0 ? '' : `Status ${status}: ${stderr}`;
}

interface Word {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const WORD = /<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<\/word>/g;

/** Each page's words, with boxes from the top of a capital to the baseline. */
function wordsIn(pdf: Uint8Array): Word[][] {
  const pages = pdftotext(pdf, '-bbox').split('<page ').slice(1);
  return pages.map((page) =>
    [...page.matchAll(WORD)].map(([, ...found]) => {
      const [left = 0, top = 0, right = 0, bottom = 0] = found.map(Number);
      const height = bottom - top;
      return { text: found[4] ?? '', left, right, top: top + height * 0.18, bottom: bottom - height * 0.21 };
    }),
  );
}

export function overlapsIn(pdf: Uint8Array): string[] {
  const meet = (a: Word, b: Word) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.3 && a.top < b.bottom && b.top < a.bottom;
  return wordsIn(pdf).flatMap((words, page) =>
    words.flatMap((word, index) =>
      words
        .slice(0, index)
        .flatMap((other) => (meet(word, other) ? `page ${page + 1}: ${word.text} / ${other.text}` : [])),
    ),
  );
}

/** The numbers of the pages with any ink, of text or drawing, within `margin` points of an edge. */
export function inkInMargins(pdf: Uint8Array, margin: number): number[] {
  let rest = execFileSync('pdftoppm', ['-gray', '-r', '72', '-'], { input: pdf, maxBuffer: 1 << 28 });
  const inked: number[] = [];
  for (let page = 1; rest.length > 0; page++) {
    const [head = '', across, down] = /^P5\s(\d+) (\d+)\s255\s/.exec(rest.toString('latin1', 0, 30)) ?? [];
    const [width, height] = [Number(across), Number(down)];
    const outside = (at: number) =>
      Math.min(at % width, width - 1 - (at % width), at / width, height - at / width) < margin;
    if (rest.subarray(head.length, head.length + width * height).some((grey, at) => grey < 250 && outside(at))) {
      inked.push(page);
    }
    rest = rest.subarray(head.length + width * height);
  }
  return inked;
}

const LP = `#!/bin/sh
here=$(dirname "$0")
while [ -f "$here/hold" ] && printf '%s\\n' "$@" | grep -q -f "$here/hold"; do sleep 0.1; done
if [ -f "$here/jam" ] && printf '%s\\n' "$@" | grep -q -f "$here/jam"; then echo "lp: out of paper" >&2; exit 1; fi
if [ -f "$here/hang" ]; then exec sleep 30; fi
job="$here/job-$(printf %03d "$(ls "$here" | grep -c '\\.pdf$')")"
printf '%s\\n' "$@" > "$job.args"
cat > "$job.pdf"
`;

// With `-l -p`, these are the lines of CUPS 2.4 in German, which leaves only the alerts untranslated.
const LPSTAT = `#!/bin/sh
if [ "$1" = -e ]; then echo Hall; echo Office; exit; fi
printf 'Drucker %s\\n\\tBeschreibung: %s\\n\\tAlarme: %s\\n' "$3" "$3" "$(cat "$(dirname "$0")/alerts" 2>/dev/null || echo none)"
`;

/** An `lp` and an `lpstat` that keep each job in a folder. */
export function standInPrinter() {
  const folder = tempFolder();
  for (const [name, script] of Object.entries({ lp: LP, lpstat: LPSTAT })) {
    writeFileSync(join(folder, name), script);
    chmodSync(join(folder, name), 0o755);
  }
  return {
    env: { PATH: `${folder}${delimiter}${process.env.PATH}` },
    jobs: () =>
      readdirSync(folder)
        .filter((name) => name.endsWith('.pdf'))
        .sort()
        .map((name) => ({
          pdf: readFileSync(join(folder, name)),
          args: readFileSync(join(folder, name.replace('.pdf', '.args')), 'utf8')
            .trim()
            .split('\n'),
        })),
    /** Refuses jobs with this word in their title, until it is mended. */
    jam: (word: string) => writeFileSync(join(folder, 'jam'), `${word}\n`),
    mend: () => rmSync(join(folder, 'jam')),
    /** Keeps `lp` waiting over jobs with this word in their title, until it is let go. */
    hold: (word: string) => writeFileSync(join(folder, 'hold'), `${word}\n`),
    letGo: () => rmSync(join(folder, 'hold')),
    alert: (keywords: string) => writeFileSync(join(folder, 'alerts'), keywords),
    hang: () => writeFileSync(join(folder, 'hang'), ''),
  };
}
