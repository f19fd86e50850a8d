const MANY_PAIRS = 100_000;
const MANY_VESSELS = 1000;

/** V8 lets garbage grow to several times what is alive. A game in which so many could see so many cannot afford that. */
export function spareMemory(teams: number, vessels: number): void {
  if (teams * vessels > MANY_PAIRS || vessels > MANY_VESSELS) {
    process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=10');
  }
}
