import { readScenario } from '../../../shared/formats/scenario/read';
import type { Scenario } from '../../../shared/model/scenario/scenario';

// The tutorials are scripts for a referee, and no battle.
const files = import.meta.glob<string>(['../../../../resources/scenarios/*.yaml', '!**/tutorial*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The newest edition comes first, and in it the game for the fewest teams. */
export const STOCK: readonly Scenario[] = Object.values(files)
  .flatMap((text) => {
    const read = readScenario(text);
    return read.ok ? read.value : [];
  })
  .sort((a, b) => b.rules.edition - a.rules.edition || a.teams.length - b.teams.length);

export const stockCalled = (name: string | undefined): Scenario | undefined =>
  STOCK.find((each) => each.name === name) ?? STOCK[0];
