import { Hono, type MiddlewareHandler } from 'hono';
import { actRequestSchema } from '../../../shared/team/station/act-schema';
import { STATION_LIMITS } from '../../../shared/team/station/protocol';
import type { StationCode } from '../../../shared/team/station/setup';
import { UNSAVED } from '../../session/stations/intake';
import type { Stations } from '../../session/stations/stations';
import { remoteAddress } from '../../system/addresses';
import { sameCode } from '../../system/control-codes';
import { tooManyGuesses } from '../host/guards';
import type { Host } from '../host/host';
import { bearerOf, bodiesUpTo, checked, refused } from '../http/requests';
import { connectionsOf } from '../stations/connections';

export const access = 'public';

interface Admitted {
  Variables: { stations: Stations; holder: StationCode };
}

/** The code alone says which team a request is from: no route takes a team's name. */
const codeHoldersOnly =
  (host: Host): MiddlewareHandler<Admitted> =>
  async (c, next) => {
    const { session, guesses } = host;
    const address = remoteAddress(c);
    if (guesses.blocked(address)) return tooManyGuesses(c);
    if (!session) return refused(c, 503, 'no-game', 'Control has no game open.');
    const given = bearerOf(c);
    const holder = given === undefined ? undefined : session.stations.codes().find(({ code }) => sameCode(code, given));
    if (!holder) {
      if (given !== undefined) guesses.missed(address, given);
      return refused(c, 401, 'locked', 'That code opens no station in this game. Ask Control for your slip.');
    }
    c.set('stations', session.stations);
    c.set('holder', holder);
    return next();
  };

const smallBodiesOnly = bodiesUpTo(STATION_LIMITS.bodyBytes, 'That is more than a station may send at once.');

export default (host: Host) => {
  const connections = connectionsOf(host);
  const routes = new Hono<Admitted>()
    .use(codeHoldersOnly(host))
    // This type keeps browsers from holding back the first bytes to guess at one.
    .get('/live', (c) =>
      c.body(connections.connect(c.var.holder, remoteAddress(c)), 200, { 'Content-Type': 'application/x-ndjson' }),
    )
    .get('/turns/:turn{[0-9]{1,6}}', (c) => {
      const { team } = c.var.holder;
      const view = c.var.stations.viewAt(team, Number(c.req.param('turn')));
      return view ? c.json(view) : refused(c, 404, 'no-such-turn', `${team} has no sheet for that turn.`);
    })
    .post('/acts', smallBodiesOnly, checked('json', actRequestSchema), async (c) => {
      const result = await c.var.stations.act(c.var.holder.team, c.req.valid('json'));
      return result.ok ? c.json({}) : c.json(result, result.refusal.cause === UNSAVED ? 503 : 422);
    });
  return new Hono().route('/', routes);
};
