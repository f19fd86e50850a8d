import { create } from 'zustand';

/** The ships whose carried vessels show. */
export const useUnfolded = create<readonly string[]>(() => []);

export const setUnfolded = (ships: readonly string[]): void => useUnfolded.setState(ships, true);

export function toggleFold(ship: string): void {
  const ships = useUnfolded.getState();
  setUnfolded(ships.includes(ship) ? ships.filter((name) => name !== ship) : [...ships, ship]);
}
