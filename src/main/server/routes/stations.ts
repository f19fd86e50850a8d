import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { designsSchema } from '../../../shared/model/vessels/design-schema';
import { STATION_LIMITS } from '../../../shared/team/station/limits';
import type { StationCode } from '../../../shared/team/station/setup';
import { printerChoice, sendToPrinter, whyStalled } from '../../print/printer';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, fileHeaders } from '../http/requests';
import { switchNetwork } from '../stations/network';
import { overviewOf, stationOrigin } from '../stations/overview';

const oneOrAll = z.strictObject({ team: name.optional() });

const settings = z
  .strictObject({ lan: z.boolean(), address: name, yardOpen: z.boolean(), selfResolving: z.boolean() })
  .partial();

const ruling = z.strictObject({
  team: name,
  vessel: name,
  designs: designsSchema,
  approved: z.boolean(),
  remark: z.string().max(STATION_LIMITS.messageLength).optional(),
});

/** Control's side of the stations. Every change answers with the new overview. */
export default (host: Host) => {
  /** A captain's team has no slip in a sealed game, since only the host could use it. */
  function teamNamed(named: string): string {
    const { name, bot } = host.requireAnySession().team(named);
    if (bot) host.requireSession();
    return name;
  }

  function slipsOf(team: string | undefined): StationCode[] {
    const slips = host
      .requireAnySession()
      .stations.codes('slips')
      .filter((slip) => team === undefined || slip.team === teamNamed(team));
    return slips.length > 0 ? slips : throwRefusal('not-found', 'There is no slip to print. Issue one first.');
  }

  const pdfFor = (slips: readonly StationCode[]) =>
    host.threads.paper.run('slipsPdf', [
      slips,
      host.requireAnySession().game().name,
      stationOrigin(host),
      printerChoice().paper,
    ]);

  return new Hono()
    .get('/', (c) => c.json(overviewOf(host)))
    .post('/settings', checked('json', settings), async (c) => {
      const { lan, selfResolving, ...setup } = c.req.valid('json');
      const session = setup.yardOpen ? host.requireSession() : host.requireAnySession();
      if (Object.keys(setup).length > 0) session.stations.changeSetup(setup);
      if (selfResolving !== undefined) {
        session.changeRoom(session.game().turn, { type: 'self-resolving', on: selfResolving });
      }
      if (lan !== undefined) orRefuse(await switchNetwork(host, lan));
      return c.json(overviewOf(host));
    })
    .post('/issue', checked('json', oneOrAll), (c) => {
      const { team } = c.req.valid('json');
      const { stations } = host.requireAnySession();
      const named = team === undefined ? undefined : teamNamed(team);
      stations.issueCodes('slips', named);
      if (host.publicPort) stations.issueCodes('links', named);
      return c.json(overviewOf(host));
    })
    .post('/revoke', checked('json', z.strictObject({ team: name })), (c) => {
      host.requireAnySession().stations.revokeCodes(teamNamed(c.req.valid('json').team));
      return c.json(overviewOf(host));
    })
    .get('/slips.pdf', checked('query', oneOrAll), async (c) =>
      c.body(
        await pdfFor(slipsOf(c.req.valid('query').team)),
        200,
        fileHeaders('application/pdf', 'inline', 'station-slips.pdf'),
      ),
    )
    .post('/print', checked('json', oneOrAll), async (c) => {
      const slips = slipsOf(c.req.valid('json').team);
      for (const slip of slips) orRefuse(await sendToPrinter(await pdfFor([slip]), `${slip.team}: station slip`));
      return c.json({ queued: slips.length, stalled: await whyStalled() });
    })
    .post('/referees', (c) => {
      host.control.issue();
      return c.json(overviewOf(host));
    })
    .post('/referees/revoke', checked('json', z.strictObject({ code: name })), (c) => {
      host.control.revoke(c.req.valid('json').code);
      host.changed();
      return c.json(overviewOf(host));
    })
    .post('/ruling', checked('json', ruling), (c) => {
      const given = c.req.valid('json');
      host.requireSession().give({ type: 'ruling', ...given, team: teamNamed(given.team) });
      return c.json(overviewOf(host));
    });
};
