import type route from '../../main/server/routes/replay';
import type { Result } from '../../shared/base/core/result';
import type { Trails } from '../../shared/control/replay/overview-plot';
import { EXPORT_FORMATS, EXPORT_TITLES, type ExportFormat } from '../../shared/team/replay/formats';
import type { Story } from '../../shared/team/replay/story';
import { ask, client, download } from '../api/api';
import type { Save } from '../replay/save-menu';
import { toast } from '../ui/toast';

const api = client<typeof route>('replay');

export const fetchStory = (team?: string): Promise<Result<Story>> => ask(api.story.$get({ query: { team } }));

export const fetchTrails = (): Promise<Result<Trails>> => ask(api.trails.$get());

async function saveExport(format: ExportFormat, team?: string): Promise<void> {
  const saved = await download(
    `/api/replay/export?${new URLSearchParams({ format, ...(team !== undefined && { team }) })}`,
  );
  if (!saved.ok) toast(saved.refusal.message, 'danger');
}

export const exportItems = (team: string | undefined): Save[] =>
  EXPORT_FORMATS.map((format) => ({
    label: `${EXPORT_TITLES[format]}: ${team === undefined ? 'the truth' : `what ${team} knew`}`,
    run: () => void saveExport(format, team),
  }));
