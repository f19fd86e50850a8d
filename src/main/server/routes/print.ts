import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { LIMITS } from '../../../shared/base/text/limits';
import { MAX_CHART_IMPULSES, PAPERS, PRINT_KINDS, type PrintRequest } from '../../../shared/team/sheet/printing';
import { fileStem } from '../../files/disk/output';
import { choosePrinter, listPrinters, printerChoice } from '../../print/printer';
import { oneAtATime } from '../../system/one-at-a-time';
import { orRefuse } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { warmUpWhenQuiet } from '../host/warm-up';
import { checked, counting, fileHeaders } from '../http/requests';

const printRequest = z.object({
  kind: z.enum(PRINT_KINDS),
  // A query with one team gives a string, and with several a list.
  teams: z.union([name.transform((team) => [team]), z.array(name).max(LIMITS.teams)]).optional(),
  ship: name.optional(),
  turn: counting.optional(),
  count: counting.optional(),
  impulses: counting.max(MAX_CHART_IMPULSES).optional(),
});

const printerSchema = z.object({ printer: name.regex(/^[^\p{Cc}]+$/u).optional(), paper: z.enum(PAPERS) });

export default (host: Host) => {
  warmUpWhenQuiet(host);
  const openSession = () => host.requireSession();
  // Prints run one at a time, so that two referees who press the key together get one set of sheets.
  const inTurn = oneAtATime();

  async function pdfFor(request: PrintRequest) {
    const [{ somePaperwork }, { pdfOfPackets, titleOf }] = await Promise.all([
      import('../../print/paperwork'),
      import('../../print/team/packets'),
    ]);
    const packets = orRefuse(somePaperwork(openSession, request, printerChoice().paper));
    return { ...pdfOfPackets(packets), fileName: `${fileStem(titleOf(packets))}.pdf` };
  }

  return new Hono()
    .get('/pdf', checked('query', printRequest), async (c) => {
      const { bytes, fileName } = await pdfFor(c.req.valid('query'));
      return c.body(bytes, 200, fileHeaders('application/pdf', 'inline', fileName));
    })
    .get('/proof', checked('query', printRequest), async (c) => {
      const { pages, warnings } = await pdfFor(c.req.valid('query'));
      return c.json({ pages, warnings });
    })
    .get('/sheets', checked('query', z.object({ team: name, turn: counting })), (c) => {
      const { team, turn } = c.req.valid('query');
      const views = openSession().views({ teams: [team], turn });
      return c.json(views.flatMap((view) => openSession().sheets(view, {})));
    })
    .post('/jobs', checked('json', printRequest.extend({ due: z.boolean().optional() })), async (c) => {
      const { printJobs } = await import('../../print/jobs');
      const report = inTurn(() => printJobs(openSession, c.req.valid('json'), printerChoice()));
      return c.json(orRefuse(await report));
    })
    .get('/printer', async (c) => c.json({ choice: printerChoice(), printers: await listPrinters() }))
    .post('/printer', checked('json', printerSchema), (c) => c.json(orRefuse(choosePrinter(c.req.valid('json')))));
};
