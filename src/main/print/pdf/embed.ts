import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { remembered, type GlyphRun, type Typeface } from './typeface';

/** These glyphs are always embedded, so that most documents can share one cached subset. */
const COMMON = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}°·×…`;
const MOST_SUBSETS = 64;
const MAP_BLOCK = 100;

interface Subset {
  readonly name: string;
  readonly program: Buffer;
  readonly glyphMap: Buffer;
  readonly unicodeMap: Buffer;
  readonly widths: (number | number[])[];
}

const subsets = new Map<string, Subset>();

function unicodeMap(glyphs: readonly (readonly [number, string])[]): string {
  const blocks: string[] = [];
  for (let start = 0; start < glyphs.length; start += MAP_BLOCK) {
    const entries = glyphs
      .slice(start, start + MAP_BLOCK)
      .map(
        ([id, text]) =>
          `<${id.toString(16).padStart(4, '0')}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
      );
    blocks.push(`${entries.length} beginbfchar`, ...entries, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...blocks,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

function subsetOf(face: Typeface, runs: Iterable<GlyphRun>): Subset {
  const texts = new Map<number, string>();
  for (const run of [...[...COMMON].flatMap((letter) => face.line(letter).runs), ...runs]) {
    for (const { id, text } of run.glyphs) if (!texts.has(id)) texts.set(id, text);
  }
  const glyphs = [...texts].sort(([a], [b]) => a - b);
  const key = JSON.stringify([face.name, glyphs]);
  const cut = (): Subset => {
    const subset = face.font.createSubset();
    const glyphMap = Buffer.alloc(2 * ((glyphs.at(-1)?.[0] ?? 0) + 1));
    for (const [id] of glyphs) glyphMap.writeUInt16BE(subset.includeGlyph(id), 2 * id);
    const tag = [...createHash('sha256').update(key).digest().subarray(0, 6)].map((byte) => 65 + (byte % 26));
    return {
      name: `${String.fromCharCode(...tag)}+${face.name}`,
      program: deflateSync(subset.encode()),
      glyphMap: deflateSync(glyphMap),
      unicodeMap: deflateSync(unicodeMap(glyphs)),
      widths: glyphs.flatMap(([id]) => [id, [face.scaled(face.font.getGlyph(id).advanceWidth)]]),
    };
  };
  return remembered(subsets, key, cut, MOST_SUBSETS);
}

/**
 * pdfkit's own embedding numbers the glyphs afresh in each document. Here they keep the font's numbers,
 * so that shaped words, and whole pages, can go into any document.
 */
export function embed(document: PDFKit.PDFDocument, face: Typeface, runs: Iterable<GlyphRun>): PDFKit.PDFKitReference {
  const { name, program, glyphMap, unicodeMap, widths } = subsetOf(face, runs);
  const object = (data: object, stream?: Buffer) => {
    const reference = document.ref(data);
    reference.end(stream);
    return reference;
  };
  const deflated = (stream: Buffer) => object({ Filter: 'FlateDecode' }, stream);
  const { bbox, ascent, descent } = face.font;
  const descriptor = object({
    Type: 'FontDescriptor',
    FontName: name,
    Flags: 4,
    FontBBox: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map((units) => face.scaled(units)),
    ItalicAngle: 0,
    Ascent: face.scaled(ascent),
    Descent: face.scaled(descent),
    CapHeight: 729,
    StemV: 0,
    FontFile2: deflated(program),
  });
  const glyphs = object({
    Type: 'Font',
    Subtype: 'CIDFontType2',
    BaseFont: name,
    // pdfkit writes a plain string as a PDF name, and a String object as text.
    CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
    FontDescriptor: descriptor,
    W: widths,
    CIDToGIDMap: deflated(glyphMap),
  });
  const font = { Type: 'Font', Subtype: 'Type0', BaseFont: name, Encoding: 'Identity-H', DescendantFonts: [glyphs] };
  return object({ ...font, ToUnicode: deflated(unicodeMap) });
}
