import type { Context, MiddlewareHandler } from 'hono';
import { getCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { isLoopback, isOwnHost, remoteAddress } from '../../system/addresses';
import { bearerOf, refused } from '../http/requests';
import type { Host } from './host';

/** Any web page can send requests to localhost, and can point a name of its own at it. */
export const ownPagesOnly =
  (hall: Host): MiddlewareHandler =>
  async (c, next) => {
    const host = c.req.header('host') ?? '';
    const origin = c.req.header('origin');
    if (!isOwnHost(host, hall.lan)) return refused(c, 403, 'host', 'Use the address that Control gave you.');
    if (origin !== undefined && origin !== `http://${host}`) {
      return refused(c, 403, 'origin', 'Requests from other sites are not accepted.');
    }
    return next();
  };

/** Cookies are shared among a machine's ports, so each server names its own. */
export const cookieName = (hall: Host): string => `control-${hall.port}`;

const codeOf = (c: Context, hall: Host): string | undefined => bearerOf(c) ?? getCookie(c, cookieName(hall));

export const isControl = (c: Context, hall: Host, code = codeOf(c, hall)): boolean =>
  code !== undefined && hall.control.admits(code, isLoopback(remoteAddress(c)));

export const tooManyGuesses = (c: Context): Response =>
  refused(c, 429, 'guesses', 'Too many wrong codes. Wait a minute.');

/** The answer to a request whose code is not Control's, if it is not. */
export function refuseUnlessControl(c: Context, hall: Host, code = codeOf(c, hall)): Response | undefined {
  const address = remoteAddress(c);
  // Nothing that a page or a phone sends may lock Control out of its own machine.
  if (isLoopback(address) && isControl(c, hall, code)) return undefined;
  if (hall.guesses.blocked(address)) return tooManyGuesses(c);
  if (isControl(c, hall, code)) return undefined;
  if (code === undefined) return refused(c, 401, 'locked', 'This needs a Control code.');
  hall.guesses.missed(address);
  return refused(c, 401, 'locked', 'That is not a Control code.');
}

export const controlOnly =
  (hall: Host): MiddlewareHandler =>
  async (c, next) =>
    refuseUnlessControl(c, hall) ?? next();

export const pageHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // The grid and the dialogs write styles as they run.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    fontSrc: ["'self'", 'data:'],
    frameSrc: ["'self'", 'blob:'],
    objectSrc: ["'self'", 'blob:'],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  },
  // These mean nothing over plain HTTP, where browsers complain of them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});
