// All use of pdfkit is here. Its own text and fonts are too slow for the wait between turns, so it only writes the
// file's structure, through members that it does not document: `ref`, `page.fonts` and `page.dictionary`. That is why
// package.json pins its version. After an upgrade, the test that runs qpdf says whether the files are still sound.
import PDFDocument from 'pdfkit';
import { subsetOf } from './font-subset';
import type { GlyphRun, Typeface } from './typeface';

export interface PackedPage {
  readonly size: [width: number, height: number];
  /** Its drawing commands, deflated. */
  readonly content: Buffer;
}

export function writePdf(pages: readonly PackedPage[], used: Map<Typeface, Set<GlyphRun>>, title: string) {
  const info = { Title: title, Creator: 'Contact: Red Control', CreationDate: new Date(0) };
  const document = new PDFDocument({
    autoFirstPage: false,
    font: '',
    compress: false,
    pdfVersion: '1.5',
    lang: 'en',
    info,
  });
  const fonts = Object.fromEntries([...used].map(([face, runs]) => [face.id, embed(document, face, runs)]));
  for (const page of pages) {
    document.addPage({ size: page.size, margin: 0 });
    Object.assign(document.page.fonts, fonts);
    // This stream takes the place of pdfkit's own, which flips the y axis and is compressed slowly.
    const content = document.ref({ Filter: 'FlateDecode' });
    content.end(page.content);
    Object.assign(document.page.dictionary.data, { Contents: content });
  }
  document.end();

  const chunks: Buffer[] = [];
  for (let chunk; (chunk = document.read()) !== null;) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** Glyphs keep the font's own numbers, which pdfkit would change, so that a shaped word can go into any document. */
function embed(document: PDFKit.PDFDocument, face: Typeface, runs: Iterable<GlyphRun>): PDFKit.PDFKitReference {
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
