import { ok, refusalText, refuse, type Refusal, type Result } from '../../shared/base/core/result';
import { messageOf } from './errors';

/** Carries a refusal to the edge of the program, where the command line prints it or the server sends it. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusalText(refusal));
  }
}

/** The value, or else the end of this command (exit status 1) or request (status 422). */
export function orRefuse<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new RefusalError(result.refusal);
}

/** Ends this command or request with a refusal. */
export function throwRefusal(cause: string, message: string, place?: string): never {
  throw new RefusalError(refuse(cause, message, place).refusal);
}

/** What to tell a person about anything that was thrown. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  return { cause: 'fault', message: `That failed: ${messageOf(error)}` };
}

/** The other way round from `orRefuse`, for a caller that goes on after a refusal. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return ok(work());
  } catch (error) {
    return { ok: false, refusal: refusalOf(error) };
  }
}
