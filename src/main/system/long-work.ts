// One thread answers the stations and makes every export and PDF, so long work is done in short pieces.

const PIECE_MS = 8;

let lastBreath = 0;

/** Lets waiting requests be answered, if that has not happened lately. It is cheap enough for an inner loop. */
export async function breathe(): Promise<void> {
  // The first use of `performance` would cost a short command several milliseconds.
  if (Math.abs(Date.now() - lastBreath) < PIECE_MS) return;
  await new Promise((resume) => setImmediate(resume));
  lastBreath = Date.now();
}

/** Work that is needed both at once and at leisure. It yields wherever it could stop for breath. */
export type Work<T> = Generator<void, T, void>;

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export async function atLeisure<T>(work: Work<T>): Promise<T> {
  for (; ; await breathe()) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

type Piece = string | Uint8Array;

/** A file's content, made only as fast as it is taken. */
export type Output = Iterable<Piece> | AsyncIterable<Piece>;

const BLOCK = 65_536;

/** The output's bytes, in blocks that are worth a write and quick to pack. */
export async function* blocksOf(output: Output): AsyncGenerator<Buffer<ArrayBuffer>> {
  let [pieces, size]: [Uint8Array[], number] = [[], 0];
  for await (const piece of output) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    pieces.push(bytes);
    if ((size += bytes.length) >= BLOCK) {
      const whole = Buffer.concat(pieces);
      for (let from = 0; from < size; from += 2 * BLOCK, await breathe()) yield whole.subarray(from, from + 2 * BLOCK);
      [pieces, size] = [[], 0];
    }
    await breathe();
  }
  if (size > 0) yield Buffer.concat(pieces);
}

export async function bytesOf(output: Output): Promise<Buffer<ArrayBuffer>> {
  const blocks: Buffer[] = [];
  for await (const block of blocksOf(output)) blocks.push(block);
  return Buffer.concat(blocks);
}
