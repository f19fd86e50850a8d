import { Hono } from 'hono';
import { deleteCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import { cookieName, refuseUnlessControl } from '../host/guards';
import type { Host } from '../host/host';
import { checked } from '../http/requests';

export const access = 'public';

const WEEK_IN_SECONDS = 7 * 24 * 60 * 60;

/** Trades Control's secret, or a referee's code, for a cookie that no script can read. */
export default (host: Host) =>
  new Hono()
    .get('/', (c) => {
      const refusal = refuseUnlessControl(c, host);
      // A revoked code would otherwise count as a wrong guess at every visit.
      if (refusal?.status !== 401) return refusal ?? c.json({});
      deleteCookie(c, cookieName(host));
      return c.newResponse(refusal.body, refusal);
    })
    .post('/', checked('json', z.object({ code: z.string().max(100) })), (c) => {
      const { code } = c.req.valid('json');
      const refusal = refuseUnlessControl(c, host, code);
      if (refusal) return refusal;
      setCookie(c, cookieName(host), code, { httpOnly: true, sameSite: 'Strict', maxAge: WEEK_IN_SECONDS });
      return c.json({});
    });
