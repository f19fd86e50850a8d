import { cliOk } from '../test/support/cli';
import { timed, type Measure } from './measure';

export default async (): Promise<Measure[]> => {
  const time = await timed(() => cliOk(['simulate', 'home-defence', '--games', '1000', '--seed', 'bench']));
  return [{ name: 'Simulate 1,000 games of Home Defence', value: time / 1000, unit: 's', limit: 30 }];
};
