import { inflateRawSync } from 'node:zlib';
import { Unzip, UnzipPassThrough } from 'fflate';
import { refuse } from '../../../shared/base/core/result';
import { figureText, LIMITS, megabytes } from '../../../shared/base/text/limits';
import { codeOf } from '../../system/errors';
import { orRefuse, RefusalError } from '../../system/refusal-error';

const STEP = 16_384;
const DEFLATED = 8;

export const damagedWorkbook = refuse('bad-workbook', 'This workbook is damaged or cut short. Save it again as xlsx.');
const tooLarge = refuse('too-large', `A workbook unpacks to at most ${megabytes(LIMITS.unpackedBytes)}.`);
const tooMany = refuse('too-large', `A workbook holds at most ${figureText(LIMITS.zipEntries)} inner files.`);

/** Leaves the bytes deflated for zlib, which is quicker than fflate and can stop at a given size. */
class StillDeflated extends UnzipPassThrough {
  static override compression = DEFLATED;
}

/** Sizes are counted while unpacking, since the sizes that a zip declares can be false. */
export function unpack(zip: Uint8Array): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let [entries, room] = [0, LIMITS.unpackedBytes];

  function keep(name: string, packed: Buffer, deflated: boolean): void {
    const bytes = deflated ? inflateRawSync(packed, { maxOutputLength: room + 1 }) : packed;
    if ((room -= bytes.length) < 0) orRefuse(tooLarge);
    files.set(name.replaceAll('\\', '/').toLowerCase(), bytes);
  }

  const unzip = new Unzip((file) => {
    if (++entries > LIMITS.zipEntries) orRefuse(tooMany);
    if ((file.originalSize ?? 0) > LIMITS.unpackedBytes) orRefuse(tooLarge);
    if (!/\.(xml|rels|csv|tsv|txt)$/i.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      chunks.push(chunk);
      if (last) keep(file.name, Buffer.concat(chunks), file.compression === DEFLATED);
    };
    file.start();
  });
  unzip.register(StillDeflated);
  try {
    for (let at = 0; at < zip.length; at += STEP) unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    return files;
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    return orRefuse(codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge : damagedWorkbook);
  }
}
