import { RAIDS } from '../src/shared/authoring/scenarios/home-defence';
import type { Balance } from '../src/shared/authoring/simulation/balance';
import { cliOk } from '../test/support/cli';
import type { Measure } from './measure';

const GAMES = 200;

const SCENARIOS = [
  ...['duel', 'convoy-ambush', 'picket-line', 'real-thrust', 'normal-space', 'drive-types', 'home-defence-forum'],
  ...[...RAIDS.keys()].map((teams) => `home-defence-${teams}`),
];

async function balanceOf(scenario: string): Promise<Measure[]> {
  const printed = await cliOk(['simulate', scenario, '--games', `${GAMES}`, '--seed', '1', '--json']);
  const { wins, outcomes, firstContact } = JSON.parse(printed) as Balance;
  const percent = (games: number): number => (100 * games) / GAMES;
  const fair = outcomes.filter(({ turns }) => turns >= 10 && turns <= 20).length;
  return [
    ...wins.map(({ side, games }) => ({
      name: `${scenario}: ${side} wins`,
      value: percent(games),
      unit: '%',
      least: 35,
      limit: 65,
    })),
    { name: `${scenario}: ends on turns 10 to 20`, value: percent(fair), unit: '%', least: 50 },
    { name: `${scenario}: median turn of first contact`, value: firstContact.median ?? Infinity, unit: '', limit: 3 },
  ];
}

/** Not speed but fairness, which is as slow to measure: every stock scenario, played by the captains. */
export default async (): Promise<Measure[]> => {
  const measures: Measure[] = [];
  for (const scenario of SCENARIOS) measures.push(...(await balanceOf(scenario)));
  return measures;
};
