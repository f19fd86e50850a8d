import { ok, refusalText, refuse, type Refusal, type Result } from '../../shared/base/core/result';
import type { PrinterChoice, PrintReport, PrintRequest } from '../../shared/team/sheet/printing';
import { noteHandedOut } from '../session/print-log';
import type { GameFile } from '../store/game-file';
import { paperwork } from './paperwork';
import { sendToPrinter } from './printer';
import { pdfOfPackets, titleOf } from './team/packets';

/** After one of these the next job would fail too, and might take as long to. */
const HOPELESS = ['print-timeout', 'no-print-system'];

/** Sends each team's pages as a job of its own, one after another, so that they come out in order. */
export async function printJobs(
  openFile: () => GameFile,
  request: PrintRequest,
  choice: PrinterChoice,
): Promise<Result<PrintReport>> {
  if (!choice.printer) return refuse('no-printer', 'No printer is chosen yet.');
  const packets = paperwork(openFile, request, choice.paper);
  if (!packets.ok) return packets;
  // Held now, since another game may be opened while the printer is slow.
  const file = request.kind === 'sheets' ? openFile() : undefined;
  const jobs: PrintReport['jobs'][number][] = [];
  const queued = [];
  const warnings = new Set<string>();
  let stopped: Refusal | undefined;
  for (const packet of packets.value) {
    const pdf = pdfOfPackets([packet]);
    for (const warning of pdf.warnings) warnings.add(warning);
    const sent = stopped ? undefined : await sendToPrinter(pdf.bytes, titleOf([packet]), choice);
    const refusal = sent && !sent.ok ? sent.refusal : stopped;
    if (refusal && HOPELESS.includes(refusal.cause)) stopped = refusal;
    if (!refusal) queued.push(...(packet.sheets ?? []));
    jobs.push({ team: packet.team, pages: pdf.pages, refusal });
  }
  const noted = file && noteHandedOut(file, queued, 'printed');
  if (noted && !noted.ok) warnings.add(`The game has no record of this print. ${refusalText(noted.refusal)}`);
  return ok({ jobs, warnings: [...warnings] });
}
