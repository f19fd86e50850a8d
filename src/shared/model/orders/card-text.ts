import { signed } from '../../base/space/notation';
import { nameAboard } from '../names/vessel-names';
import type { Card, Fuse, Guard, Intent, TurnOrder } from './card';

function turnText(turn: TurnOrder): string[] {
  if ('right' in turn) {
    const { right, up } = turn;
    const yaw = `${right < 0 ? 'left' : 'right'} ${Math.abs(right)}`;
    const pitch = `${up < 0 ? 'down' : 'up'} ${Math.abs(up)}`;
    return up === 0 ? [yaw] : right === 0 ? [pitch] : [yaw, pitch];
  }
  const { bearing, elevation } = turn;
  if (bearing === undefined) return elevation === undefined ? [] : [`elevation ${signed(elevation)}`];
  return [elevation === undefined ? `heading ${bearing}` : `heading ${bearing} ${signed(elevation)}`];
}

export const guardText = (guard: Guard | 'off'): string =>
  guard === 'off' ? guard : `${guard.range}${guard.torpedoes ? ' torpedoes' : ''}`;

export const fuseText = (fuse: Fuse | 'off'): string =>
  fuse === 'off' ? fuse : `${fuse.range}${fuse.contact ? ` ${fuse.contact}` : ''}`;

export function intentText(intent: Intent | 'off'): string {
  if (intent === 'off') return 'manual';
  if (intent.type === 'silent') return intent.type;
  if (intent.type === 'range') return `range ${intent.range} ${intent.target}`;
  const { type, target } = intent;
  return `${type} ${typeof target === 'string' ? target : `${target.range}k ${target.bearing} ${signed(target.elevation)}`}`;
}

/** A card in the text form of the orders, which reads back as the same card. */
export function cardText(card: Card, vesselName: string): string {
  const order = (word: string, value: string | number | undefined): string[] =>
    value === undefined || value === '' ? [] : [`${word} ${value}`];
  const orders = [
    ...(card.turn ? turnText(card.turn) : []),
    ...order('burn', card.thrust?.burn),
    ...order('engines', card.thrust?.engines),
    ...order('helm', card.helm),
    ...(card.intent ? [intentText(card.intent)] : []),
    ...order('scan', card.scan),
    ...order('reactor', card.reactor),
    ...order('release', card.release?.map((name) => nameAboard(name, vesselName)).join(' ')),
    ...order('guard', card.guard && guardText(card.guard)),
    ...order('fuse', card.fuse && fuseText(card.fuse)),
    ...(card.keep ? ['keep'] : []),
    ...order('energy', card.claimedEnergy),
  ];
  return orders.join(', ') || 'coast';
}
