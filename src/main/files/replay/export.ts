import { storyOf, viewsFor } from '../../../shared/control/replay/stories';
import { CONTROL, type Audience } from '../../../shared/model/team/audience';
import { acmiOf } from '../../../shared/team/replay/acmi';
import { exportName, type ExportFormat } from '../../../shared/team/replay/formats';
import { viewFor } from '../../../shared/view/view-for';
import type { GameRecord } from '../../session/game-session';
import { replayPage } from '../pages/pages';

function recordJson({ record, now, audience }: GameRecord): string {
  const head = { format: 'contact-red-record', version: 1, game: now.name };
  const body =
    audience === CONTROL
      ? { team: null, turns: record, now }
      : { team: audience, turns: viewsFor(record, audience), now: viewFor(now, audience) };
  return `${JSON.stringify({ ...head, ...body })}\n`;
}

async function contentOf(past: GameRecord, format: ExportFormat): Promise<string | Uint8Array> {
  const { record, now, audience } = past;
  switch (format) {
    case 'json':
      return recordJson(past);
    case 'acmi':
      return acmiOf(storyOf(record, audience, now));
    case 'html': {
      const viewpoints: Audience[] =
        audience === CONTROL ? [CONTROL, ...now.teams.map(({ name }) => name)] : [audience];
      return replayPage(viewpoints.map((viewpoint) => storyOf(record, viewpoint, now)));
    }
    case 'xlsx': {
      const { gameWorkbook } = await import('../game-workbook/write');
      return gameWorkbook(record, audience, now);
    }
  }
}

/** The same game always gives the same bytes. */
export async function exportGame(past: GameRecord, format: ExportFormat) {
  const bytes = Buffer.from(await contentOf(past, format));
  return { name: `${exportName(past.now.name, past.audience)}.${format}`, bytes };
}
