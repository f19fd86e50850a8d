import { randomInt } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, readSync, realpathSync, writeSync } from 'node:fs';
import { ifPossible } from '../system/errors';
import { renameNow } from '../system/rename';

// After a crash SQLite plays the journal back into whichever file now has the game's name, and so would ruin a backup
// that had been copied there. The offsets here are from https://sqlite.org/fileformat2.html, sections 1.3 and 3.

const JOURNAL_MAGIC = [0xd9d505f9, 0x20a163d7];
/** Each commit adds one to the file's change counter, which the header holds twice. */
const COUNTER = 24;
const COUNTER_AGAIN = 92;

function numberAt(file: number, offset: number): number {
  const bytes = Buffer.alloc(4);
  readSync(file, bytes, 0, 4, offset);
  return bytes.readUInt32BE();
}

/** SQLite starts every copy's counter at 1. With a random one, a copy cannot be taken for the owner of a journal. */
export function giveOwnCounter(copy: number): void {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(randomInt(2 ** 24, 2 ** 31));
  for (const offset of [COUNTER, COUNTER_AGAIN]) writeSync(copy, bytes, 0, 4, offset);
}

const startsSegment = (journal: number, offset: number): boolean =>
  JOURNAL_MAGIC.every((word, index) => numberAt(journal, offset + 4 * index) === word);

/** The counter as the interrupted write began, if that write got as far as the first page. */
function counterBefore(journal: number): number | undefined {
  const [sector, record] = [numberAt(journal, 20), numberAt(journal, 24) + 8];
  const { size } = fstatSync(journal);
  for (let offset = 0; sector > 0 && startsSegment(journal, offset); offset = Math.ceil(offset / sector) * sector) {
    const end = Math.min(size, offset + sector + numberAt(journal, offset + 8) * record);
    for (offset += sector; offset < end; offset += record) {
      if (numberAt(journal, offset) === 1) return numberAt(journal, offset + 4 + COUNTER);
    }
  }
  return undefined;
}

export function withFile<T>(path: string, flags: 'r' | 'r+', work: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

function isStray(journal: number, path: string): boolean {
  if (!startsSegment(journal, 0)) return false;
  const before = counterBefore(journal);
  const isOwn = withFile(path, 'r', (game) =>
    before === undefined
      ? fstatSync(game).size === numberAt(journal, 16) * numberAt(journal, 24)
      : [before, before + 1].includes(numberAt(game, COUNTER)),
  );
  // A write that was under way in another program has removed its journal by now.
  return !isOwn && fstatSync(journal).nlink > 0;
}

export function setAsideStrayJournal(path: string): void {
  const journal = `${realpathSync(path)}-journal`;
  // Closing a file drops all of a process's locks on it. Only the main thread knows that it is not writing just now.
  if (!existsSync(journal) || !process.getBuiltinModule('node:worker_threads').isMainThread) return;
  if (ifPossible(() => withFile(journal, 'r', (file) => isStray(file, path)))) renameNow(journal, `${journal}-stray`);
}
