import { Zip, ZipDeflate } from 'fflate';
import { blocksOf, type Output } from '../../system/long-work';

// A zip keeps local times, so a local date is the same in every time zone.
const STAMP = new Date(2021, 0, 1, 12);

/** Zips each file as it is made. The same files give the same bytes. */
export async function* zipOf(
  files: AsyncIterable<readonly [name: string, content: Output]>,
): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    made.push(bytes);
  });
  for await (const [name, content] of files) {
    const file = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: STAMP });
    zip.add(file);
    for await (const block of blocksOf(content)) {
      file.push(block);
      yield* made.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* made;
}
