const ALLOWED = 10;
const FORGOTTEN_AFTER_MS = 60_000;

/** Counts wrong codes from each address, so that short codes cannot be found by trying. */
export class Guesses {
  private readonly misses = new Map<string, number[]>();

  private recent(address: string): number[] {
    return (this.misses.get(address) ?? []).filter((at) => Date.now() - at < FORGOTTEN_AFTER_MS);
  }

  blocked(address: string): boolean {
    return this.recent(address).length >= ALLOWED;
  }

  missed(address: string): void {
    this.misses.set(address, [...this.recent(address), Date.now()]);
  }
}
