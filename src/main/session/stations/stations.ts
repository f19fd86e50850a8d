import type { TeamView } from '../../../shared/model/team/team-view';
import type { ActRequest } from '../../../shared/team/station/act';
import type { StationCode, StationSetup } from '../../../shared/team/station/setup';
import type { GameFile } from '../../store/game-file';
import { randomCode } from '../../system/control-codes';
import { stationSetup, workspaceOf } from '../notes/notes';
import { Intake } from './intake';
import { resolveWaiting } from './shots';
import { isYardOpen, stationStates, viewOf } from './state';
import { ruleOnProposal, type DesignRuling } from './yard';

/** The teams' stations in one open game: their codes, what they are shown and what they send. */
export class Stations {
  private readonly intake: Intake;

  constructor(private readonly file: GameFile) {
    this.intake = new Intake(file);
  }

  readonly setup = () => stationSetup.read(this.file);
  readonly isYardOpen = () => isYardOpen(this.file);
  readonly workspace = (team: string) => workspaceOf(this.file, team);
  readonly states = () => stationStates(this.file);
  readonly act = (team: string, request: ActRequest) => this.intake.add(team, request);
  readonly resolveWaiting = () => resolveWaiting(this.file);
  readonly ruleOnProposal = (ruling: DesignRuling) => ruleOnProposal(this.file, ruling);

  /** There is no view of a turn that has not come, or from before the team joined the game. */
  viewAt(team: string, turn: number): TeamView | undefined {
    const opened = this.file.gameAt(turn);
    return opened.ok && opened.value.teams.some(({ name }) => name === team) ? viewOf(opened.value, team) : undefined;
  }

  /** The codes of the teams that are still in the game. */
  codes(): StationCode[] {
    const teams = new Set(this.file.game().teams.map(({ name }) => name));
    return this.setup().slips.filter(({ team }) => teams.has(team));
  }

  /** A new code takes the place of the team's old one. With no team named, every team of players that lacks one gets one. */
  issueCodes(named?: string): void {
    const holders = new Set(this.codes().map(({ team }) => team));
    const lacking = this.file.game().teams.filter(({ bot, name }) => !bot && !holders.has(name));
    const teams = named === undefined ? lacking.map(({ name }) => name) : [named];
    const kept = this.setup().slips.filter(({ team }) => !teams.includes(team));
    this.changeSetup({ slips: [...kept, ...teams.map((team) => ({ team, code: randomCode(2) }))] });
  }

  revokeCode(named: string): void {
    this.changeSetup({ slips: this.setup().slips.filter(({ team }) => team !== named) });
  }

  changeSetup(change: Partial<StationSetup>): void {
    stationSetup.save(this.file, { ...this.setup(), ...change });
  }
}
