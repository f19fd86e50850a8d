import type { Inferred } from '../../base/core/inferred';
import { grouped, sum } from '../../base/core/lists';
import { settle } from '../../base/space/rounding';
import type { allowanceSchema, battleSchema } from './campaign-schema';

/** The stock scenario that begins the stock campaign. */
export const STOCK_CAMPAIGN = 'ice-war-1';

export type BattleRecord = Inferred<typeof battleSchema>;
export type Allowance = Inferred<typeof allowanceSchema>;
export type ArrivedShip = Allowance['ships'][number];

/** What the team has not spent, or has not spent on its other ships. */
export const pointsLeft = ({ points, ships }: Allowance, except?: string): number =>
  settle(points - sum(ships, ({ name, refit }) => (name === except ? 0 : refit?.cost)));

export const pointsIn = (battles: readonly BattleRecord[], team: string): number =>
  sum(battles, ({ teams }) => teams.find((each) => each.team === team)?.points);

/** The highest comes first, and teams with the same total share a place. A team has no points in a battle that it missed. */
export function campaignStandings(battles: readonly BattleRecord[]) {
  const teams = new Set(battles.flatMap((battle) => battle.teams.map(({ team }) => team)));
  const rows = [...teams]
    .map((team) => ({
      team,
      points: battles.map((battle) => battle.teams.find((each) => each.team === team)?.points),
      total: pointsIn(battles, team),
    }))
    .sort((a, b) => b.total - a.total);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ total }) => total === row.total) + 1 }));
}

export type ShipRecord = BattleRecord['ships'][number] & {
  readonly battles: number;
  /** The number of its latest battle. */
  readonly lastBattle: number;
};

/** Each ship over all of its battles. One that takes the name of a lost ship has a record of its own. */
export function shipRecords(battles: readonly BattleRecord[]): ShipRecord[] {
  const entries = battles.flatMap(({ ships }, index) => ships.map((ship) => ({ ...ship, lastBattle: index + 1 })));
  const namesakes = grouped(entries, ({ team, name }) => JSON.stringify([team, name]));
  return namesakes.flatMap((ships) =>
    ships.reduce<ShipRecord[]>((records, ship) => {
      const last = records.at(-1);
      if (!last || last.lost) return [...records, { ...ship, battles: 1 }];
      const [kills, scars] = [last.kills.concat(ship.kills), last.scars.concat(ship.scars)];
      return records.with(-1, { ...ship, battles: last.battles + 1, kills, scars });
    }, []),
  );
}
