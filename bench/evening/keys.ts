import { findVessels } from '../../src/renderer/screens/console/entry/find-vessels';
import { fromTo, sum } from '../../src/shared/base/core/lists';
import { present } from '../../src/shared/base/core/result';
import { gameContext } from '../../src/shared/control/orders/game-context';
import { boxesOf } from '../../src/shared/formats/orders/boxes';
import type { Game } from '../../src/shared/model/game/game';
import { nameAboard } from '../../src/shared/model/names/vessel-names';
import { CONTROL } from '../../src/shared/model/team/audience';
import type { VesselState } from '../../src/shared/model/vessels/vessel';

/** What is written in a card's boxes. */
export type Written = Readonly<Partial<Record<string, string>>>;

/** `T1 T2 T3` is typed as `T1-3`. */
export function shortRun(tags: readonly string[]): string {
  const numbers = tags.map((tag) => Number(tag.slice(1)));
  const isRun = numbers.length > 1 && numbers.every((number, index) => number - index === numbers[0]);
  return isRun ? `${tags[0]}-${numbers.at(-1)}` : tags.join(' ');
}

/** The fewest letters that the console's vessel box takes for these vessels. It may offer the right one unasked. */
export function keysToName(game: Game, vessels: readonly VesselState[], offered: string | undefined): number {
  const { name, ship } = present(vessels[0], 'vessel');
  if (vessels.length === 1 && name === offered) return 0;
  const tags = ship ? shortRun(vessels.map((vessel) => nameAboard(vessel.name, ship))) : '';
  const stem = ship ?? name;
  const names = (found: readonly VesselState[] = []) => found.map((vessel) => vessel.name).join();
  const typed = fromTo(1, stem.length)
    .map((letters) => stem.slice(0, letters) + tags)
    .find((text) => names(findVessels(gameContext(game, CONTROL), text)[0]?.vessels) === names(vessels));
  return present(typed, `a way to type ${name}`).length;
}

/** Tab up to the last box that is filled in, its text or a Backspace, and Enter. A tick in Same is Alt+S, which also saves. */
export function keysToFill(game: Game, vessel: VesselState, { same, ...written }: Written): number {
  const boxes: readonly string[] = boxesOf(game, vessel);
  const tabs = boxes.findLastIndex((box) => written[box] !== undefined) + 1;
  return (same ? tabs + 2 : Math.max(1, tabs) + 1) + sum(Object.values(written), (text) => text?.length || 1);
}
