import { closeSync, openSync, readSync } from 'node:fs';
import { ok, within, type Result } from '../../../shared/base/core/result';
import { LIMITS, megabytes } from '../../../shared/base/text/limits';
import { codeOf, blockThread } from '../../system/errors';
import { RefusalError, throwRefusal } from '../../system/refusal-error';

/** An input is a path, `-` for the standard input, or the bytes of an upload. */
export type FileInput = string | Uint8Array;

const FAULTS = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'You have no permission to read this file.'],
  ['EPERM', 'You have no permission to read this file.'],
  ['EBUSY', 'Another program has this file locked. Close it there first.'],
]);

/** Stops one byte past the limit, since a pipe or a device has no size to check first. */
function readBounded(descriptor: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
  let size = 0;
  while (size < buffer.length) {
    try {
      const count = readSync(descriptor, buffer, size, buffer.length - size, null);
      if (count === 0) break;
      size += count;
    } catch (error) {
      // A pipe may have nothing yet, and on Windows it ends with an error.
      if (codeOf(error) === 'EOF') break;
      if (codeOf(error) !== 'EAGAIN') throw error;
      blockThread(10);
    }
  }
  return buffer.subarray(0, size);
}

function bytesAt(path: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    return readBounded(descriptor ?? 0);
  } catch (error) {
    return throwRefusal('bad-file', FAULTS.get(codeOf(error)) ?? `This file cannot be read (${codeOf(error)}).`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const inputName = (input: FileInput): string | undefined =>
  typeof input !== 'string' ? undefined : input === '-' ? 'standard input' : input;

/** What `read` gives, or else the refusal that it throws, with the place put on it. */
export function readingAt<T>(place: string | undefined, read: () => T): Result<T> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof RefusalError) return within(place, { ok: false, refusal: error.refusal });
    throw error;
  }
}

/** Every user's file is read through this, which bounds its size and puts its name on any refusal. */
export const load = <T>(input: FileInput, read: (bytes: Uint8Array) => T, name = inputName(input)): Result<T> =>
  readingAt(name, () => {
    const bytes = typeof input === 'string' ? bytesAt(input) : input;
    if (bytes.length <= LIMITS.fileBytes) return read(bytes);
    throwRefusal('too-large', `A file to read is at most ${megabytes(LIMITS.fileBytes)}.`);
  });
