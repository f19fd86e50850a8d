import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { LIMITS } from '../../../shared/base/text/limits';
import {
  MAX_CHART_IMPULSES,
  PAPERS,
  PRINT_KINDS,
  type PrintProgress,
  type PrintRequest,
} from '../../../shared/team/sheet/printing';
import { fileStem } from '../../files/disk/names';
import { printJobs } from '../../print/jobs';
import { choosePrinter, listPrinters, printerChoice } from '../../print/printer';
import { PrintRuns } from '../../print/runs';
import { attempt, orRefuse, throwRefusal } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, counting, fileHeaders, key, sendJson } from '../http/requests';

const printRequest = z.object({
  kind: z.enum(PRINT_KINDS),
  // A query with one team gives a string, and with several a list.
  teams: z.union([name.transform((team) => [team]), z.array(name).max(LIMITS.teams)]).optional(),
  ship: name.optional(),
  turn: counting.optional(),
  count: counting.optional(),
  impulses: counting.max(MAX_CHART_IMPULSES).optional(),
});

const flag = z.stringbool().optional();
const pdfRequest = printRequest.extend({ due: flag, preview: flag });

const printerSchema = z.object({ printer: name.regex(/^[^\p{Cc}]+$/u).optional(), paper: z.enum(PAPERS) });

const WARM_UP_AFTER_MS = 300;

/** Readies the thread that draws paper soon after a game is opened, so that the first sheets are as quick as the rest. */
function warmUpPaper(host: Host): void {
  let warmed: Host['session'];
  host.onChange(() => {
    const { session } = host;
    if (!session || session === warmed) return;
    warmed = session;
    // Whatever goes wrong here is reported by the first real print.
    const warmUp = () => session === host.session && void host.threads.paper.run('warmUp', []).catch(() => undefined);
    setTimeout(warmUp, WARM_UP_AFTER_MS).unref();
  });
}

export default (host: Host) => {
  warmUpPaper(host);
  const runs = new PrintRuns();
  // The test page shows nothing of a game.
  const threadFor = ({ kind }: PrintRequest) => (kind === 'test' ? host.threads.paper : host.requireThread('paper'));
  const pdfFor = (request: PrintRequest, signal: AbortSignal) =>
    threadFor(request).run('onePdf', [request, printerChoice().paper], signal);

  async function print(request: PrintRequest, onProgress: (progress: PrintProgress) => void) {
    // The session is taken now, since another game may be opened while the printer is slow.
    const [thread, session, choice] = [threadFor(request), host.session, printerChoice()];
    if (!choice.printer) throwRefusal('no-printer', 'No printer is chosen yet.');
    return printJobs(session, await thread.run('pdfForEachTeam', [request, choice.paper]), choice, onProgress);
  }

  return new Hono()
    .get('/pdf', checked('query', pdfRequest), async (c) => {
      const { preview, ...request } = c.req.valid('query');
      const { session } = host;
      const { bytes, sheets, title } = await pdfFor(request, c.req.raw.signal);
      // The PDF is the way out when all else fails, so it is given even if the game cannot note it.
      if (!preview && sheets.length > 0) attempt(() => session?.noteHandedOut(sheets, 'saved'));
      return c.body(bytes, 200, fileHeaders('application/pdf', 'inline', `${fileStem(title)}.pdf`));
    })
    .get('/proof', checked('query', printRequest), async (c) => {
      const { pages, warnings } = await pdfFor(c.req.valid('query'), c.req.raw.signal);
      return c.json({ pages, warnings });
    })
    .get('/sheets', checked('query', z.object({ team: name, turn: counting })), async (c) => {
      const { team, turn } = c.req.valid('query');
      return sendJson(c, await host.requireThread('paper').run('sheets', [team, turn]));
    })
    .get('/due', async (c) => c.json({ sheets: await host.requireThread('paper').run('countDue', []) }))
    .post(
      '/jobs',
      checked('json', printRequest.extend({ due: z.boolean().optional(), key: key.optional() })),
      async (c) => {
        const { key, ...request } = c.req.valid('json');
        return c.json(await runs.start(key, (onProgress) => print(request, onProgress)));
      },
    )
    .get('/jobs', checked('query', z.object({ key })), (c) =>
      c.json(runs.stateOf(c.req.valid('query').key) ?? throwRefusal('not-found', 'There is no record of that print.')),
    )
    .get('/printer', async (c) => c.json({ choice: printerChoice(), printers: await listPrinters() }))
    .post('/printer', checked('json', printerSchema), (c) => c.json(orRefuse(choosePrinter(c.req.valid('json')))));
};
