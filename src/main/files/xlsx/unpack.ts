import { Unzip, UnzipInflate } from 'fflate';
import { ok, refuse, type Refused, type Result } from '../../../shared/result';
import { figureText, LIMITS, megabytes } from '../../../shared/text/limits';

// Deflate packs at most about 1000 to 1, so one step cannot run far past the limit.
const STEP = 4096;

export const damaged = refuse('bad-workbook', 'This workbook is damaged or cut short. Save it again as xlsx.');
const tooLarge = refuse('too-large', `A workbook unpacks to at most ${megabytes(LIMITS.unpackedBytes)}.`);
const tooMany = refuse('too-large', `A workbook holds at most ${figureText(LIMITS.zipEntries)} inner files.`);

/** The XML files in a zip, by path. Sizes are counted as the bytes come, since a zip's own figures can lie. */
export function unpack(zip: Uint8Array): Result<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  let [entries, size] = [0, 0];
  let stopped: Refused | undefined;
  const unzip = new Unzip((file) => {
    if (++entries > LIMITS.zipEntries) stopped ??= tooMany;
    if ((file.originalSize ?? 0) > LIMITS.unpackedBytes) stopped ??= tooLarge;
    if (stopped || !/\.(xml|rels)$/i.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) stopped ??= damaged;
      else if ((size += chunk.length) > LIMITS.unpackedBytes) stopped ??= tooLarge;
      if (stopped) return;
      chunks.push(chunk);
      if (last) files.set(file.name.replaceAll('\\', '/').toLowerCase(), Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && !stopped; at += STEP) {
      unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    }
  } catch {
    return stopped ?? damaged;
  }
  return stopped ?? ok(files);
}
