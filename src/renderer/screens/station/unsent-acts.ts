import { orderLine } from '../../../shared/model/orders/order-text';
import { STATION_LIMITS, type Act, type ActRequest } from '../../../shared/team/station/protocol';
import { withEntries, type BoxEntry } from '../../../shared/team/station/workspace';

/** An act that Control has not answered yet. */
export interface Pending extends ActRequest {
  /** Once it may have arrived it never changes, or a repeat of it would be taken for the same act. */
  readonly tried: boolean;
}

/** Typing joins the typing before it, so that a word is one request and not one for each letter. */
export function queued(outbox: readonly Pending[], turn: number, act: Act, key: string): Pending[] {
  const last = outbox.at(-1);
  if (act.type === 'write' && last?.act.type === 'write' && !last.tried && last.turn === turn) {
    const entries = withEntries(last.act.entries, act.entries);
    const fits = entries.length <= STATION_LIMITS.entriesAtOnce;
    if (fits) return [...outbox.slice(0, -1), { ...last, key, act: { type: 'write', entries } }];
  }
  return [...outbox, { turn, key, act, tried: false }];
}

export const unsentEntries = (sendings: readonly ActRequest[], turn: number): BoxEntry[] =>
  sendings.flatMap((sending) => (sending.turn === turn && sending.act.type === 'write' ? sending.act.entries : []));

/** What a refused act held, so that nothing typed is lost without a trace. */
export function actText(act: Act): string {
  switch (act.type) {
    case 'write':
      return act.entries.map(({ vessel, box, text }) => `${vessel} ${box} ${text}`.trim()).join('; ');
    case 'hand-in':
      return 'Handing in';
    case 'declare':
      return orderLine(act.declaration);
    case 'message':
      return `Message: ${act.text}`;
    case 'report':
      return `Report of ${act.contact}`;
    case 'propose':
      return `Design for ${act.vessel}`;
  }
}
