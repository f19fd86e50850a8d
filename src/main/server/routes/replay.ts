import { Hono } from 'hono';
import { z } from 'zod';
import { fromTo } from '../../../shared/base/core/lists';
import { name } from '../../../shared/base/core/name-schema';
import { trailsOf } from '../../../shared/control/replay/overview-plot';
import { storyOf } from '../../../shared/control/replay/stories';
import { CONTROL } from '../../../shared/model/team/audience';
import { EXPORT_FORMATS } from '../../../shared/team/replay/formats';
import { exportGame } from '../../files/replay/export';
import type { Host } from '../host/host';
import { checked, fileHeaders } from '../http/requests';

const TRAIL_TURNS = 6;

const viewpoint = z.object({ team: name.optional() });

export default (host: Host) =>
  new Hono()
    .get('/story', checked('query', viewpoint), (c) => {
      const { record, audience, now } = host.requireSession().record(c.req.valid('query').team ?? CONTROL);
      return c.json(storyOf(record, audience, now));
    })
    .get('/trails', (c) => {
      const session = host.requireSession();
      const { turn } = session.game();
      const turns = fromTo(turn - TRAIL_TURNS, turn - 1);
      return c.json(trailsOf(turns.filter((past) => past > 1).map((past) => session.gameAt(past))));
    })
    .get('/export', checked('query', viewpoint.extend({ format: z.enum(EXPORT_FORMATS) })), async (c) => {
      const { format, team } = c.req.valid('query');
      const exported = await exportGame(host.requireSession().record(team ?? CONTROL), format);
      return c.body(exported.bytes, 200, fileHeaders('application/octet-stream', 'attachment', exported.name));
    });
