import { Hono } from 'hono';
import type { Host } from '../host/host';
import { sendFile } from '../http/requests';

export default (host: Host) =>
  new Hono().get('/', async (c) =>
    sendFile(c, 'application/zip', await host.requireThread('history').file('turnFiles', [], c.req.raw.signal)),
  );
