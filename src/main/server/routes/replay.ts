import { Hono } from 'hono';
import { z } from 'zod';
import { fromTo } from '../../../shared/base/core/lists';
import { name } from '../../../shared/base/core/name-schema';
import { trailsOf } from '../../../shared/control/replay/overview-plot';
import { storyOf } from '../../../shared/control/replay/stories';
import { EXPORT_FORMATS } from '../../../shared/team/replay/formats';
import { exportGame, subjectOf } from '../../files/replay/export';
import { orRefuse } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, fileHeaders } from '../http/requests';

const TRAIL_TURNS = 6;

const viewpoint = z.object({ team: name.optional() });

export default (hall: Host) =>
  new Hono()
    .get('/story', checked('query', viewpoint), (c) => {
      const { record, team, now } = orRefuse(subjectOf(hall.requireFile(), c.req.valid('query').team));
      return c.json(storyOf(record, team, now));
    })
    .get('/trails', (c) => {
      const file = hall.requireFile();
      const { turn } = file.game();
      const turns = fromTo(turn - TRAIL_TURNS, turn - 1);
      return c.json(trailsOf(turns.filter((past) => past > 1).map((past) => orRefuse(file.gameAt(past)))));
    })
    .get('/export', checked('query', viewpoint.extend({ format: z.enum(EXPORT_FORMATS) })), async (c) => {
      const { format, team } = c.req.valid('query');
      const exported = orRefuse(await exportGame(hall.requireFile(), format, team));
      return c.body(exported.bytes, 200, fileHeaders('application/octet-stream', 'attachment', exported.name));
    });
