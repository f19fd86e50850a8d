import { refuse, type Result } from '../../shared/base/core/result';
import { LIMITS, megabytes } from '../../shared/base/text/limits';
import type { DesignSet } from '../../shared/model/vessels/design';
import { ask, timedFetch } from './api';

interface Answers {
  text: { text: string };
  orders: { text: string };
  designs: DesignSet;
}

/** The server reads every chosen file, because the libraries that decode text and workbooks need Node. */
export async function readUpload<As extends keyof Answers>(file: File, as: As): Promise<Result<Answers[As]>> {
  if (file.size > LIMITS.fileBytes) {
    return refuse('too-large', `A file can be at most ${megabytes(LIMITS.fileBytes)}.`, file.name);
  }
  const body = await file.arrayBuffer().catch(() => undefined);
  if (!body) return refuse('unreadable', 'It could not be read.', file.name);
  return ask(timedFetch(`/api/files/${as}?name=${encodeURIComponent(file.name)}`, { method: 'POST', body }));
}
