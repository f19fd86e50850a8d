import { download } from '../api/api';
import { lastingToast, toast } from '../ui/toast';

const running = new Set<string>();

/** Saves a file that the server may take a while over, and shows how far it has come. A second press starts nothing. */
export async function saveLong(url: string, what: string): Promise<void> {
  if (running.has(url)) return;
  running.add(url);
  const progress = lastingToast(`Making ${what}…`);
  const onProgress = (bytes: number) => progress.say(`Making ${what}: ${(bytes / 1e6).toFixed(1)} MB so far…`);
  const saved = await download(url, undefined, { onProgress });
  running.delete(url);
  progress.takeDown();
  if (!saved.ok) toast(saved.refusal.message, 'danger');
}
