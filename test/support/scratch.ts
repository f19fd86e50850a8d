import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run of tests or benchmarks one folder for its games and settings, and a way to remove it. */
export function setup(): () => void {
  const scratch = mkdtempSync(join(tmpdir(), 'contact-red-'));
  // One test runs as another user, who must be able to pass through.
  chmodSync(scratch, 0o711);
  process.env.CONTACT_RED_SCRATCH = scratch;
  process.env.CONTACT_RED_HOME = join(scratch, 'home');
  return () => rmSync(scratch, { recursive: true, force: true });
}
