import { hasCause } from '../../shared/base/core/cause';
import { refusalText, type Refusal } from '../../shared/base/core/result';
import type { PrinterChoice, PrintProgress, PrintReport } from '../../shared/team/sheet/printing';
import type { GameSession } from '../session/game-session';
import { attempt } from '../system/refusal-error';
import type { TeamPdfs } from './pdfs';
import { sendToPrinter, whyStalled } from './printer';

/** After one of these failures the next job would fail too, and as slowly, so it is not tried. */
const HOPELESS = ['print-timeout', 'no-print-system'] as const;

/** Sends each team's pages as a job of its own, one after another, so that they come out in order. */
export async function printJobs(
  session: GameSession | undefined,
  { pdfs, ...report }: TeamPdfs,
  choice: PrinterChoice,
  onProgress?: (progress: PrintProgress) => void,
): Promise<PrintReport> {
  const jobs: PrintReport['jobs'][number][] = [];
  const warnings = new Set<string>();
  let stopped: Refusal | undefined;
  for (const pdf of pdfs) {
    onProgress?.({ done: jobs.length, total: pdfs.length });
    for (const warning of pdf.warnings) warnings.add(warning);
    const sent = stopped ? undefined : await sendToPrinter(pdf.bytes, pdf.title, choice);
    const refusal = sent && !sent.ok ? sent.refusal : stopped;
    if (refusal && hasCause(refusal, ...HOPELESS)) stopped = refusal;
    // Each job is noted at once, so that a stop half way leaves only the rest due.
    const noted = !refusal && pdf.sheets.length > 0 && attempt(() => session?.noteHandedOut(pdf.sheets, 'printed'));
    if (noted && !noted.ok) warnings.add(`The game has no record of this print. ${refusalText(noted.refusal)}`);
    jobs.push({ team: pdf.team, pages: pdf.pages, refusal });
  }
  return { ...report, jobs, warnings: [...warnings], stalled: stopped ? undefined : await whyStalled(choice) };
}
