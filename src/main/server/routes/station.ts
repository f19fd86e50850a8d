import { Hono, type MiddlewareHandler } from 'hono';
import { STATION_LIMITS } from '../../../shared/team/station/protocol';
import { actRequestSchema } from '../../../shared/team/station/act-schema';
import type { StationCode } from '../../../shared/team/station/setup';
import { slipWith } from '../../session/stations/codes';
import { takeIn, UNSAVED } from '../../session/stations/intake';
import { viewOf } from '../../session/stations/workspaces';
import type { GameFile } from '../../store/game-file';
import { remoteAddress } from '../../system/addresses';
import { tooManyGuesses } from '../host/guards';
import type { Host } from '../host/host';
import { bearerOf, bodiesUpTo, checked, refused } from '../http/requests';
import { switchboardOf } from '../stations/connections';

export const audience = 'public';

interface Admitted {
  Variables: { file: GameFile; slip: StationCode };
}

/** The code alone says which team a request is from: no route takes a team's name. */
const slipHoldersOnly =
  (hall: Host): MiddlewareHandler<Admitted> =>
  async (c, next) => {
    const { file, guesses } = hall;
    const address = remoteAddress(c);
    if (guesses.blocked(address)) return tooManyGuesses(c);
    if (!file) return refused(c, 503, 'no-game', 'Control has no game open.');
    const code = bearerOf(c);
    const slip = code === undefined ? undefined : slipWith(file, code);
    if (!slip) {
      if (code !== undefined) guesses.missed(address);
      return refused(c, 401, 'locked', 'That code opens no station in this game. Ask Control for your slip.');
    }
    c.set('file', file);
    c.set('slip', slip);
    return next();
  };

const smallBodiesOnly = bodiesUpTo(STATION_LIMITS.bodyBytes, 'That is more than a station may send at once.');

export default (hall: Host) => {
  const switchboard = switchboardOf(hall);
  const routes = new Hono<Admitted>()
    .use(slipHoldersOnly(hall))
    // This type keeps browsers from holding back the first bytes to guess at one.
    .get('/live', (c) =>
      c.body(switchboard.connect(c.var.slip, remoteAddress(c)), 200, { 'Content-Type': 'application/x-ndjson' }),
    )
    .get('/turns/:turn{[0-9]{1,6}}', (c) => {
      const { team } = c.var.slip;
      const opened = c.var.file.gameAt(Number(c.req.param('turn')));
      if (opened.ok && opened.value.teams.some(({ name }) => name === team)) return c.json(viewOf(opened.value, team));
      return refused(c, 404, 'no-such-turn', `${team} has no sheet for that turn.`);
    })
    .post('/acts', smallBodiesOnly, checked('json', actRequestSchema), async (c) => {
      const result = await takeIn(c.var.file, c.var.slip.team, c.req.valid('json'));
      return result.ok ? c.json({}) : c.json(result, result.refusal.cause === UNSAVED ? 503 : 422);
    });
  return new Hono().route('/', routes);
};
