import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { designsSchema } from '../../../shared/formats/scenario/designs-schema';
import { findTeam } from '../../../shared/model/game/look-up';
import { STATION_LIMITS } from '../../../shared/team/station/protocol';
import type { StationCode } from '../../../shared/team/station/setup';
import { printerChoice, sendToPrinter } from '../../print/printer';
import { issueSlips, revokeSlip, validSlips } from '../../session/stations/codes';
import { changeSetup, roomOf, saveRoom } from '../../session/stations/workspaces';
import { ruleOnProposal } from '../../session/stations/yard';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, fileHeaders } from '../http/requests';
import { resumeNetwork, switchNetwork } from '../stations/network';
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
export default (hall: Host) => {
  resumeNetwork(hall);
  const teamNamed = (team: string) => orRefuse(findTeam(hall.requireFile().game(), team)).name;

  function slipsOf(team: string | undefined): StationCode[] {
    const slips = validSlips(hall.requireFile()).filter((slip) => team === undefined || slip.team === teamNamed(team));
    return slips.length > 0 ? slips : throwRefusal('no-slips', 'There is no slip to print. Issue one first.');
  }

  async function pdfFor(slips: readonly StationCode[]) {
    const { slipsPdf } = await import('../../print/control/station-slips');
    return slipsPdf(slips, hall.requireFile().game().name, stationOrigin(hall), printerChoice().paper).bytes;
  }

  return new Hono()
    .get('/', (c) => c.json(overviewOf(hall)))
    .post('/settings', checked('json', settings), async (c) => {
      const file = hall.requireFile();
      const { lan, selfResolving, ...setup } = c.req.valid('json');
      if (Object.keys(setup).length > 0) changeSetup(file, () => setup);
      if (selfResolving !== undefined) saveRoom(file, { ...roomOf(file), selfResolving });
      if (lan !== undefined) orRefuse(await switchNetwork(hall, lan));
      return c.json(overviewOf(hall));
    })
    .post('/issue', checked('json', oneOrAll), (c) => {
      const file = hall.requireFile();
      const { team } = c.req.valid('json');
      const holders = new Set(validSlips(file).map((slip) => slip.team));
      const lacking = file.game().teams.filter((each) => !each.bot && !holders.has(each.name));
      issueSlips(file, team === undefined ? lacking.map((each) => each.name) : [teamNamed(team)]);
      return c.json(overviewOf(hall));
    })
    .post('/revoke', checked('json', z.strictObject({ team: name })), (c) => {
      revokeSlip(hall.requireFile(), teamNamed(c.req.valid('json').team));
      return c.json(overviewOf(hall));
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
      return c.json({ queued: slips.length });
    })
    .post('/referees', (c) => {
      orRefuse(hall.control.issue());
      return c.json(overviewOf(hall));
    })
    .post('/referees/revoke', checked('json', z.strictObject({ code: name })), (c) => {
      orRefuse(hall.control.revoke(c.req.valid('json').code));
      hall.changed();
      return c.json(overviewOf(hall));
    })
    .post('/ruling', checked('json', ruling), (c) => {
      const given = c.req.valid('json');
      orRefuse(ruleOnProposal(hall.requireFile(), { ...given, team: teamNamed(given.team) }));
      return c.json(overviewOf(hall));
    });
};
