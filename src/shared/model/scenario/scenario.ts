import type { Inferred } from '../../base/core/inferred';
import { distinct } from '../../base/core/lists';
import { findNamed, nameKey, namesOf } from '../../base/core/names';
import type { HouseRules } from '../rules/rules';
import type { Design, Table } from '../vessels/design';
import type { WarningFact } from '../vessels/warning';
import type { Allowance, BattleRecord } from './campaign';
import type { landmark, placement, teamProfile } from './scenario-schema';
import type { Objective, StoryEvent, Target } from './story';

/** What the seed decides of a start. A game keeps only the outcome. */
interface Draw {
  /** It starts within this many k of its position. */
  readonly scatter?: number;
  /** Its start, vector and heading are turned about the origin by up to this many degrees of bearing. */
  readonly swing?: number;
  /** It shares this vessel's scatter and swing, and so keeps formation. */
  readonly with?: string;
  /** Vessels that have the same word here trade names and starts. */
  readonly shuffle?: string;
}

export type Placement = Inferred<typeof placement> & Draw & { readonly reserve?: boolean };
export type StartingDamage = NonNullable<Placement['damage']>[number];
export type TeamProfile = Inferred<typeof teamProfile>;
export type Officer = TeamProfile['officers'][number];
export type Captain = NonNullable<TeamProfile['bot']>;
export type Landmark = Inferred<typeof landmark>;

export interface ScenarioTeam extends TeamProfile {
  /** Foreign vessels on turn 1's sheet as lost contacts, unless they are detected. */
  readonly known: readonly string[];
  readonly vessels: readonly Placement[];
  /** Only a sequel has it, and no file does. */
  readonly allowance?: Allowance;
}

/** A scenario that has been read and checked: defaults filled in, and every name spelt as it is defined. */
export interface Scenario {
  readonly name: string;
  readonly description: string;
  readonly seed?: string;
  readonly budget: number;
  readonly rules: HouseRules;
  /** Without the built-in `torpedo`, unless the scenario defines its own. */
  readonly designs: readonly Design[];
  readonly teams: readonly ScenarioTeam[];
  readonly landmarks: readonly Landmark[];
  readonly objectives: readonly Objective[];
  readonly events?: readonly StoryEvent[];
  /** The last turn. The side with the most points then wins. */
  readonly endsAfter?: number;
  readonly table?: Table;
  /** Each team's points for repairs, when this is played as a sequel. */
  readonly refit?: number;
  /** The stock scenario that follows it. */
  readonly next?: string;
  /** A sequel's earlier battles. No file has them. */
  readonly battles?: readonly BattleRecord[];
}

type Teams = readonly Pick<TeamProfile, 'side'>[];

export const sidesOf = (teams: Teams): string[] => distinct(teams.map(({ side }) => side));

/** A neutral team cannot win, and nobody has to destroy it. */
export const contenders = <T extends Pick<TeamProfile, 'neutral'>>(teams: readonly T[]): T[] =>
  teams.filter(({ neutral }) => !neutral);

/** A scenario or a game as one team builds in it: with the team's own budget, if it has one. */
export const withBudgetOf = <T extends { readonly budget: number }>(terms: T, team?: Pick<TeamProfile, 'budget'>): T =>
  team?.budget === undefined ? terms : { ...terms, budget: team.budget };

export const alliesOf = ({ teams }: { teams: readonly TeamProfile[] }, team: TeamProfile): string[] =>
  namesOf(teams.filter(({ name, side }) => side === team.side && name !== team.name));

/** As it is spelt in the game, whatever the letter case. */
export const findSide = (teams: Teams, name: string): string | undefined =>
  sidesOf(teams).find((side) => nameKey(side) === nameKey(name));

export const placementsOf = ({ teams }: Pick<Scenario, 'teams'>): Placement[] =>
  teams.flatMap(({ vessels }) => vessels);

/** A name in a condition is a side's, or else a team's, or else a vessel's. */
export function findTarget(scenario: Pick<Scenario, 'teams'>, name: string): Target | undefined {
  const side = findSide(scenario.teams, name);
  if (side !== undefined) return { name: side };
  const team = findNamed(scenario.teams, name);
  const found = team ?? findNamed(placementsOf(scenario), name);
  return found && { name: found.name, of: team ? 'team' : 'vessel' };
}

/** A side that is neither in the game nor named after its team may be a slip of the keys, which would make allies enemies. */
export function newSideWarning(teams: Teams, team: string, side: string): WarningFact | undefined {
  if (['', nameKey(team)].includes(nameKey(side)) || findSide(teams, side) !== undefined) return undefined;
  return { vessel: team, cause: 'new-side', side, others: sidesOf(teams) };
}
