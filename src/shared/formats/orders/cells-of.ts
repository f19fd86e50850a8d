import { nameAboard } from '../../model/names/vessel-names';
import type { Card, TurnOrder } from '../../model/orders/card';
import { fuseText, guardText, intentText } from '../../model/orders/card-text';
import type { Box } from './read-cells';

const text = (value: number | string | undefined): string => (value === undefined ? '' : String(value));

function turnCells(turn: TurnOrder | undefined): { bearing: string; elevation: string } {
  if (!turn || !('right' in turn)) return { bearing: text(turn?.bearing), elevation: text(turn?.elevation) };
  const { right, up } = turn;
  return {
    bearing: right === 0 && up !== 0 ? '' : `${right < 0 ? 'L' : 'R'}${Math.abs(right)}`,
    elevation: up === 0 ? '' : `${up < 0 ? 'D' : 'U'}${Math.abs(up)}`,
  };
}

/** What to write in each box so that `readCells` gives the card back. */
export function cellsOf(card: Card, vesselName: string): Record<Exclude<Box, 'orders'>, string> {
  return {
    ...turnCells(card.turn),
    burn: text(card.thrust?.burn),
    engines: text(card.thrust?.engines),
    scan: text(card.scan),
    reactor: text(card.reactor),
    release: (card.release ?? []).map((name) => nameAboard(name, vesselName)).join(' '),
    guard: text(card.guard && guardText(card.guard)),
    fuse: text(card.fuse && fuseText(card.fuse)),
    helm: text(card.helm),
    intent: text(card.intent && intentText(card.intent)),
    energy: text(card.claimedEnergy),
    keep: card.keep ? 'yes' : '',
  };
}
