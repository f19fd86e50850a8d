import type { Declaration, Order } from '../orders/card';
import { cardText } from '../orders/card-text';
import type { PlannedShout } from './plan-thread';
import type { Verdict } from './read-thread';

export function declarationText(declaration: Declaration): string {
  if (declaration.type === 'detonate') return `${declaration.vessel}: DETONATE!`;
  const { vessel, target, energy } = declaration;
  return `${vessel}: FIRE LASER! ${target}${energy === undefined ? '' : ` ${energy}`}`;
}

function orderText(order: Order): string {
  if (order.type !== 'card') return declarationText(order);
  const { vessel, card, clear, same } = order;
  const saysMore = Object.keys(card).length > 0 || !(clear || same);
  return `${vessel}: ${[clear && 'clear', same && 'same', saysMore && cardText(card, vessel)].filter(Boolean).join(', ')}`;
}

const WEAPON_CRIES = { fire: 'FIRE LASER!', detonate: 'DETONATE!' };

export const VERDICT_LABELS: Record<Verdict['is'], string> = {
  header: 'post',
  ignored: 'ignored',
  quoted: 'quoted',
  struck: 'struck out',
  signature: 'signature',
  dropped: 'dropped',
  earlier: 'earlier',
  orders: 'order',
  shout: 'shout',
  flagged: 'FLAGGED',
};

/** How a line was understood, or why it was not. */
export function verdictDetail(verdict: Verdict): string[] {
  if (verdict.is === 'orders') return verdict.orders.map(orderText);
  if (verdict.is === 'shout') return ['Holds a place until its details come.'];
  if (verdict.is === 'flagged') return [verdict.refusal.message];
  return verdict.is === 'earlier' ? [verdict.why] : [];
}

export const shoutText = ({ declaration, weapon }: PlannedShout): string =>
  declaration ? declarationText(declaration) : `${weapon ? WEAPON_CRIES[weapon] : 'A shout'} with no details yet`;

export function fateText({ fate, refusal }: PlannedShout): string {
  if (fate === 'refused') return `Refused. ${refusal?.message ?? ''}`;
  return { resolves: 'Resolves now', waits: 'Waits at the desk', forfeited: 'Loses its place' }[fate];
}
