import type { Context, MiddlewareHandler } from 'hono';
import { getCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { isLoopback, isOwnHost, remoteAddress } from '../../system/addresses';
import { bearerOf, refused } from '../http/requests';
import type { Host } from './host';

/** Any web page can send requests to localhost, and can point a name of its own at it. */
export const ownPagesOnly =
  (host: Host): MiddlewareHandler =>
  async (c, next) => {
    const address = c.req.header('host') ?? '';
    const origin = c.req.header('origin');
    if (!isOwnHost(address, host.lan)) return refused(c, 403, 'host', 'Use the address that Control gave you.');
    if (origin !== undefined && origin !== `http://${address}`) {
      return refused(c, 403, 'origin', 'Requests from other sites are not accepted.');
    }
    return next();
  };

/** A proxy has its own name, which it passes on in one header or another. No cookie counts here, so no name is barred. */
export const proxiedPagesOnly =
  (host: Host): MiddlewareHandler =>
  async (c, next) => {
    const origin = c.req.header('origin');
    const names = [c.req.header('host'), c.req.header('x-forwarded-host')];
    const isOwn =
      origin === undefined ||
      names.includes(origin.replace(/^https?:\/\//, '')) ||
      origin === host.session?.stations.setup().publicUrl;
    return isOwn ? next() : refused(c, 403, 'origin', 'Requests from other sites are not accepted.');
  };

/** Cookies are shared among a machine's ports, so each server names its own. */
export const cookieName = (host: Host): string => `control-${host.port}`;

const codeOf = (c: Context, host: Host): string | undefined => bearerOf(c) ?? getCookie(c, cookieName(host));

export const isControl = (c: Context, host: Host, code = codeOf(c, host)): boolean =>
  code !== undefined && host.control.admits(code, isLoopback(remoteAddress(c)));

export const tooManyGuesses = (c: Context): Response =>
  refused(c, 429, 'guesses', 'Too many wrong codes. Wait a minute.');

/** Gives nothing if the code is Control's, and otherwise the response that refuses it. */
export function refuseUnlessControl(c: Context, host: Host, code = codeOf(c, host)): Response | undefined {
  const address = remoteAddress(c);
  // Nothing that a page or a phone sends may lock Control out of its own machine.
  if (isLoopback(address) && isControl(c, host, code)) return undefined;
  if (host.guesses.blocked(address)) return tooManyGuesses(c);
  if (isControl(c, host, code)) return undefined;
  if (code === undefined) return refused(c, 401, 'locked', 'This needs a Control code.');
  host.guesses.missed(address, code);
  return refused(c, 401, 'locked', 'That is not a Control code.');
}

export const controlOnly =
  (host: Host): MiddlewareHandler =>
  async (c, next) =>
    refuseUnlessControl(c, host) ?? next();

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
