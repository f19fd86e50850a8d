import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import { ok, refuse, type Result } from '../../../shared/base/core/result';
import { LIMITS } from '../../../shared/base/text/limits';
import type { Amendment } from '../../../shared/control/amend/amendment';
import { gameContext } from '../../../shared/control/orders/game-context';
import { readOrders } from '../../../shared/formats/orders/read-text';
import type { Game } from '../../../shared/model/game/game';
import type { Order } from '../../../shared/model/orders/card';
import { cardText } from '../../../shared/model/orders/card-text';
import { isGone } from '../../../shared/model/vessels/vessel';
import { accept, amendmentOf } from '../../session/amend';
import { orRefuse } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, counting } from '../http/requests';

const correction = z.object({ turn: z.int().min(1), text: z.string().max(LIMITS.fileBytes) });
const acceptance = correction.extend({ how: z.enum(['rewrite', 'from-now-on']), seen: z.string().max(100) });

/** The console shows the whole card to edit, so what comes back replaces the whole card. */
function wholeCards(text: string, then: Game): Result<Order[]> {
  const read = readOrders(text, gameContext(then));
  if (!read.ok) return read;
  const cleared = new Set<string>();
  return ok(
    read.value.orders.map((order) => {
      if (order.type !== 'card' || cleared.has(order.vessel)) return order;
      cleared.add(order.vessel);
      return { ...order, clear: true };
    }),
  );
}

/** The other referee may go on typing cards: only a change to what Control was shown stops an amendment. */
const fingerprint = ({ report }: Amendment): string =>
  createHash('sha256').update(JSON.stringify(report)).digest('hex');

export default (hall: Host) =>
  new Hono()
    .get('/cards', checked('query', z.object({ turn: counting })), (c) => {
      const { vessels } = orRefuse(hall.requireFile().gameAtResolve(c.req.valid('query').turn));
      const carded = vessels.filter((vessel) => !isGone(vessel) && vessel.status !== 'away');
      return c.json(carded.map(({ name, team, card }) => ({ name, team, card: card && cardText(card, name) })));
    })
    .post('/preview', checked('json', correction), (c) => {
      const { turn, text } = c.req.valid('json');
      const amendment = orRefuse(amendmentOf(hall.requireFile(), turn, (then) => wholeCards(text, then)));
      return c.json({ report: amendment.report, seen: fingerprint(amendment) });
    })
    .post('/', checked('json', acceptance), (c) => {
      const { turn, text, how, seen } = c.req.valid('json');
      const file = hall.requireFile();
      const outcome = file.write(() => {
        const amendment = orRefuse(amendmentOf(file, turn, (then) => wholeCards(text, then)));
        if (fingerprint(amendment) === seen) return accept(file, amendment, how);
        return refuse('stale', 'The game has changed since you looked. Check what changes, and accept again.');
      });
      return c.json(orRefuse(outcome).step);
    });
