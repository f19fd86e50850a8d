import { present } from '../../../shared/base/core/result';
import { readScenario } from '../../../shared/formats/scenario/read';
import type { Scenario } from '../../../shared/model/scenario/scenario';

// The tutorial is a script for a referee, and no battle.
const files = import.meta.glob<string>(['../../../../resources/scenarios/*.yaml', '!**/tutorial*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const STOCK_BY_ID: ReadonlyMap<string, Scenario> = new Map(
  Object.entries(files).flatMap(([path, text]) => {
    const read = readScenario(text);
    return read.ok ? [[path.replace(/^.*\/|\.yaml$/g, ''), read.value] as const] : [];
  }),
);

/** The games for the fewest teams come first, and the tabletop games last. */
export const STOCK: readonly Scenario[] = [...STOCK_BY_ID.values()].sort(
  (a, b) => Number(Boolean(a.table)) - Number(Boolean(b.table)) || a.teams.length - b.teams.length,
);

export const stockCalled = (name: string | undefined): Scenario =>
  present(STOCK.find((each) => each.name === name) ?? STOCK[0], 'scenario');
