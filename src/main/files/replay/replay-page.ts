import { readFile } from 'node:fs/promises';
import { deflateSync, strToU8 } from 'fflate';
import { ok, refuse, type Result } from '../../../shared/base/core/result';
import type { Story } from '../../../shared/team/replay/story';
import { builtPath } from '../../system/resources';

const SLOT = '<template id="stories"></template>';

/** The stories are embedded as base64, so that no name in them can be taken for markup. */
export async function replayPage(stories: readonly Story[]): Promise<Result<string>> {
  const page = await readFile(builtPath('replay', 'index.html'), 'utf8').catch(() => '');
  const at = page.lastIndexOf(SLOT);
  if (at < 0) return refuse('not-built', 'The replay page has not been built. Run npm run build.');
  // zlib's bytes differ between machines, so fflate does the packing.
  const packed = Buffer.from(deflateSync(strToU8(JSON.stringify(stories)), { level: 6 })).toString('base64');
  return ok(`${page.slice(0, at)}<template id="stories">${packed}</template>${page.slice(at + SLOT.length)}`);
}
