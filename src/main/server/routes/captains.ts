import { Hono } from 'hono';
import { draftsFor } from '../../session/drafts';
import type { Host } from '../host/host';

export default (hall: Host) =>
  new Hono().get('/drafts', (c) => {
    const file = hall.requireFile();
    const captained = file.game().teams.filter(({ bot }) => bot);
    return c.json(draftsFor(file, captained));
  });
