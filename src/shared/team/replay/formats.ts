import { CONTROL, type Audience } from '../../model/team/audience';

/** Each format is also its file's extension. */
export const EXPORT_FORMATS = ['html', 'xlsx', 'acmi', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_TITLES: Record<ExportFormat, string> = {
  html: 'Replay in one file (HTML)',
  xlsx: 'Workbook (xlsx)',
  acmi: 'Tacview recording (ACMI)',
  json: 'Whole record (JSON)',
};

export const exportName = (game: string, audience: Audience): string =>
  [game, audience === CONTROL ? 'truth' : audience]
    .map((name) => [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 50).join(''))
    .filter(Boolean)
    .join(' - ') || 'replay';
