import { Hono } from 'hono';
import type { Host } from '../host/host';

export default (host: Host) =>
  new Hono().get('/drafts', (c) => {
    const session = host.requireSession();
    const captained = session.game().teams.filter(({ bot }) => bot);
    return c.json(session.drafts(captained));
  });
