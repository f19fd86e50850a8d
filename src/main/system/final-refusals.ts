import type { Refusal, Refused, Result } from '../../shared/base/core/result';

const KEPT = 1000;

/**
 * A request that timed out may still arrive after its second copy has been refused. Remembering the refusal stops it
 * from acting when its sender has been told otherwise. Memory is enough, since no request outlives a restart.
 */
export class FinalRefusals {
  private readonly refusals = new Map<string, Refused>();

  answer<T>(key: string, work: () => Result<T>, isFinal: (refusal: Refusal) => boolean): Result<T> {
    const result = this.refusals.get(key) ?? work();
    if (!result.ok && isFinal(result.refusal)) this.refusals.set(key, result);
    const [oldest = ''] = this.refusals.keys();
    if (this.refusals.size > KEPT) this.refusals.delete(oldest);
    return result;
  }
}
