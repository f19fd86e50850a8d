import { workspaceAt, workspaceNote, type TeamWorkspace } from '../../../../shared/team/station/workspace';
import { live } from '../../../control/live';

/** The teams whose stations hold typing that has not been handed in, and that Resolve would leave unused. */
export function teamsStillTyping(): string[] {
  const { game, notes } = live.getState();
  if (!game) return [];
  const isTyping = (team: string) =>
    workspaceAt(notes.get(workspaceNote(team)) as TeamWorkspace | undefined, game.turn).entries.length > 0;
  return game.teams.map(({ name }) => name).filter(isTyping);
}
