import { ok, type Result } from '../../../shared/base/core/result';
import { storyOf, viewsFor } from '../../../shared/control/replay/stories';
import type { TurnRecord } from '../../../shared/model/game/events';
import type { Game } from '../../../shared/model/game/game';
import { findTeam } from '../../../shared/model/game/look-up';
import { acmiOf } from '../../../shared/team/replay/acmi';
import { exportName, type ExportFormat } from '../../../shared/team/replay/formats';
import { viewFor } from '../../../shared/view/view-for';
import type { GameFile } from '../../store/game-file';
import { replayPage } from './replay-page';

/** A game's history, and whose knowledge of it is wanted. */
interface Subject {
  readonly record: readonly TurnRecord[];
  readonly now: Game;
  readonly team?: string;
}

export function subjectOf(file: GameFile, teamName?: string): Result<Subject> {
  const now = file.game();
  const team = teamName === undefined ? undefined : findTeam(now, teamName);
  if (team && !team.ok) return team;
  return ok({ record: file.record(), now, team: team?.value.name });
}

function recordJson({ record, now, team }: Subject): string {
  const head = { format: 'contact-red-record', version: 1, game: now.name };
  const body =
    team === undefined
      ? { team: null, turns: record, now }
      : { team, turns: viewsFor(record, team), now: viewFor(now, team) };
  return `${JSON.stringify({ ...head, ...body })}\n`;
}

async function contentOf(subject: Subject, format: ExportFormat): Promise<Result<string | Uint8Array>> {
  const { record, now, team } = subject;
  switch (format) {
    case 'json':
      return ok(recordJson(subject));
    case 'acmi':
      return ok(acmiOf(storyOf(record, team, now)));
    case 'html': {
      const viewpoints = team === undefined ? [undefined, ...now.teams.map(({ name }) => name)] : [team];
      return replayPage(viewpoints.map((viewpoint) => storyOf(record, viewpoint, now)));
    }
    case 'xlsx': {
      const { gameWorkbook } = await import('../game-workbook/write');
      return ok(await gameWorkbook(record, team, now));
    }
  }
}

/** The truth, or with `team` only what that team knew. The same game always gives the same bytes. */
export async function exportGame(
  file: GameFile,
  format: ExportFormat,
  team?: string,
): Promise<Result<{ name: string; bytes: Buffer<ArrayBuffer> }>> {
  const subject = subjectOf(file, team);
  if (!subject.ok) return subject;
  const content = await contentOf(subject.value, format);
  if (!content.ok) return content;
  return ok({
    name: `${exportName(subject.value.now.name, subject.value.team)}.${format}`,
    bytes: Buffer.from(content.value),
  });
}
