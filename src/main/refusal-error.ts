import { refusalText, type Refusal, type Result } from '../shared/result';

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

/** What to tell a person about anything that was thrown. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  return { cause: 'fault', message: `That failed: ${error instanceof Error ? error.message : String(error)}` };
}
