import { create } from 'zustand';
import type route from '../../../../main/server/routes/print';
import { sum } from '../../../../shared/base/core/lists';
import type { Refusal } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import type { PrintReport, PrintRequest } from '../../../../shared/team/sheet/printing';
import { ask, client } from '../../../api/api';
import { live, onOtherGame } from '../../../control/live';
import { toast } from '../../../ui/toast';
import { openTool } from '../common/tool';

declare module '../common/tool' {
  interface ToolRequests {
    /** This request waits while a printer is chosen. */
    printer: PrintRequest;
  }
}

export const printApi = client<typeof route>('print');

export interface PrintFailure {
  /** The request holds only the teams whose pages failed. */
  readonly request: PrintRequest;
  readonly refusal: Refusal;
}

export const usePrinting = create<{ busy: number; failure?: PrintFailure }>(() => ({ busy: 0 }));

function queryOf({ teams = [], due: _due, ...rest }: PrintRequest): URLSearchParams {
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  return new URLSearchParams([...given.map(([key, value]) => [key, `${value}`]), ...teams.map((it) => ['teams', it])]);
}

export const pdfAddress = (request: PrintRequest): string => `/api/print/pdf?${queryOf(request)}`;

function report(request: PrintRequest, { jobs, warnings }: PrintReport): void {
  for (const warning of warnings) toast(warning, 'warn');
  const queued = jobs.filter(({ refusal }) => !refusal);
  if (jobs.length === 0) toast(request.due ? 'Every sheet is printed already.' : 'There is nothing to print.');
  if (queued[0]) {
    const whose = queued.length > 1 ? counted(queued.length, 'team') : queued[0].team;
    const pages = sum(queued, (job) => job.pages);
    toast(`${counted(pages, 'page')} for ${whose} sent to the printer.`);
  }
  const failed = jobs.filter(({ refusal }) => refusal);
  const refusal = failed[0]?.refusal;
  const teams = queued.length > 0 ? failed.map(({ team }) => team) : request.teams;
  if (refusal) usePrinting.setState({ failure: { request: { ...request, teams }, refusal } });
  // A failure is cleared only when the same kind of page prints for every team.
  else if (usePrinting.getState().failure?.request.kind === request.kind && !request.teams) dismissFailure();
}

export const dismissFailure = (): void => usePrinting.setState({ failure: undefined });

onOtherGame(dismissFailure);

export async function printPages(wanted: PrintRequest): Promise<void> {
  // The turn is fixed now, so that a second try after Resolve still prints the same thing.
  const request = { turn: live.getState().game?.turn, ...wanted };
  usePrinting.setState(({ busy }) => ({ busy: busy + 1 }));
  const answer = await ask(printApi.jobs.$post({ json: { ...request, teams: request.teams && [...request.teams] } }));
  usePrinting.setState(({ busy }) => ({ busy: busy - 1 }));
  if (answer.ok) return report(request, answer.value);
  if (answer.refusal.cause === 'no-printer') openTool('printer', request);
  else usePrinting.setState({ failure: { request, refusal: answer.refusal } });
}
