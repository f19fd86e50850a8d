import { memoised } from '../../base/core/memoised';
import { nameAboard } from '../names/vessel-names';
import type { VesselState } from './vessel';

const CODE_LENGTH = 3;

const ALREADY_A_CODE = /^[A-Z]\d+$/;

/** `Valiant` is VAL, and `Picket 12` is PIC12. */
const stem = memoised((name: string): string => {
  if (ALREADY_A_CODE.test(name)) return name;
  const plain = name
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  const number = /\d*$/.exec(plain)?.[0] ?? '';
  return [...plain.slice(0, plain.length - number.length)].slice(0, CODE_LENGTH).join('') + number || 'V';
});

/** Codes for quick entry. They come from one team's own names alone, so two teams may share one. */
export function shortCodes(own: readonly Pick<VesselState, 'name' | 'ship'>[]): Map<string, string> {
  const codes = new Map<string, string>();
  const taken = new Set<string>();
  for (const { name, ship } of own) {
    const shipCode = ship && codes.get(ship);
    const wanted = shipCode ? shipCode + stem(nameAboard(name, ship)) : stem(name);
    let code = wanted;
    for (let number = 2; taken.has(code); number++) code = `${wanted}${number}`;
    taken.add(code);
    codes.set(name, code);
  }
  return codes;
}
