const ALLOWED = 10;
const FORGOTTEN_AFTER_MS = 60_000;

/** Counts wrong codes from each address, so that short codes cannot be found by trying. */
export class Guesses {
  private readonly misses = new Map<string, { code: string; at: number }[]>();

  private recent(address: string) {
    return (this.misses.get(address) ?? []).filter(({ at }) => Date.now() - at < FORGOTTEN_AFTER_MS);
  }

  blocked(address: string): boolean {
    return this.recent(address).length >= ALLOWED;
  }

  /** The same code again is no new guess. A phone keeps trying its own while another game is open. */
  missed(address: string, code: string): void {
    this.misses.set(address, [...this.recent(address).filter((miss) => miss.code !== code), { code, at: Date.now() }]);
  }
}
