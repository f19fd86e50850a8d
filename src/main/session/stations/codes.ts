import type { StationCode } from '../../../shared/team/station/setup';
import type { GameFile } from '../../store/game-file';
import { randomCode, sameCode } from '../../system/control-codes';
import { changeSetup, readSetup } from './workspaces';

/** The slips of teams that are still in the game. */
export function validSlips(file: GameFile): StationCode[] {
  const teams = new Set(file.game().teams.map(({ name }) => name));
  return readSetup(file).slips.filter(({ team }) => teams.has(team));
}

export const slipWith = (file: GameFile, code: string): StationCode | undefined =>
  validSlips(file).find((slip) => sameCode(slip.code, code));

/** A new slip takes the place of the team's old one. */
export function issueSlips(file: GameFile, teams: readonly string[]): void {
  changeSetup(file, ({ slips }) => ({
    slips: [
      ...slips.filter(({ team }) => !teams.includes(team)),
      ...teams.map((team) => ({ team, code: randomCode(2) })),
    ],
  }));
}

export function revokeSlip(file: GameFile, team: string): void {
  changeSetup(file, ({ slips }) => ({ slips: slips.filter((slip) => slip.team !== team) }));
}
