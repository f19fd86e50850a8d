import { distinct } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import type { TeamProfile } from './scenario';

type Teams = readonly Pick<TeamProfile, 'side'>[];

export const sidesOf = (teams: Teams): string[] => distinct(teams.map(({ side }) => side));

/** As it is spelt in the game, whatever the letter case. */
export const findSide = (teams: Teams, name: string): string | undefined =>
  sidesOf(teams).find((side) => nameKey(side) === nameKey(name));
