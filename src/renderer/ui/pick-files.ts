import { ok, refuse, type Result } from '../../shared/base/core/result';
import { LIMITS, megabytes } from '../../shared/base/text/limits';

export function pickFiles(accept: string, multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export async function bytesOf(file: File): Promise<Result<Uint8Array<ArrayBuffer>>> {
  if (file.size > LIMITS.fileBytes) {
    return refuse('too-large', `A file can be at most ${megabytes(LIMITS.fileBytes)}.`, file.name);
  }
  try {
    return ok(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refuse('unreadable', 'It could not be read.', file.name);
  }
}
