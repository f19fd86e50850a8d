import { diceFor } from '../../base/core/dice';
import { inGroupsOf, sum } from '../../base/core/lists';
import { freeName } from '../../base/core/names';
import { present } from '../../base/core/result';
import { partsByName } from '../../model/rules/catalogue';
import { designFigures, kindOf, TORPEDO, type Design, type DesignSet } from '../../model/vessels/design';
import { designProblems } from '../../movement/vessels/design-problems';
import { partsKey, withArmor, withLoad, withoutLoad, withoutPart, withPart } from '../designs/refit';
import type { PlayBatches } from '../simulation/simulate';
import { playMatches, type Entrant } from './duel';
import { DUELLISTS, meetingOf, standingOf, type ArenaOptions, type Standing } from './table';

export const MAX_SEARCH = 20_000;

const BROOD = 50;
/** So many of a brood earn more games by their first ones. */
const PROMISING = 10;
const FREE_DRAWS = 12;
const REFITS = 16;
const PARENTS = 8;
const REPORTED = 3;
/** A small catalogue has few legal designs, so breeding gives up after so many tries for each one wanted. */
const TRIES = 200;

type Picker = <T>(items: readonly T[]) => T | undefined;

function pickerFor(seed: string): Picker {
  const dice = diceFor(seed, 0);
  let rolls = 0;
  return (items) => items[dice(Math.max(1, items.length), rolls++) - 1];
}

/** One change to a ship, which may leave it as it was, or illegal. */
function mutated(ship: Design, { rules, designs, table }: DesignSet, pick: Picker): Design {
  const offered = [...partsByName(rules.parts)].flatMap(([name, { fits, core, drive }]) =>
    fits.includes('ship') && !core && (!drive || table) ? name : [],
  );
  const loads = [TORPEDO, ...designs].filter((design) => kindOf(design, rules) !== 'ship');
  const fitted = pick(ship.parts)?.part ?? '';
  const changes = [
    () => withPart(ship, pick(offered) ?? fitted),
    () => withPart(ship, fitted),
    () => withoutPart(ship, fitted),
    () => withoutPart(ship, fitted),
    () => withArmor(ship, fitted, pick([0, 1, ship.parts.length]) ?? 0),
    () => withLoad(ship, pick(loads)?.name ?? TORPEDO.name),
    () => withoutLoad(ship, pick(ship.carries) ?? ''),
  ];
  return pick(changes)?.() ?? ship;
}

/** Takes things off at random until the ship is within the budget, and then spends what is left. */
function refitted(given: Design, terms: DesignSet, pick: Picker): Design {
  const costOf = (design: Design) => designFigures(design, terms).cost;
  let ship = given;
  for (let tries = 0; tries < REFITS; tries++) {
    const next = mutated(ship, terms, pick);
    const [now, then] = [costOf(ship), costOf(next)];
    if (now > terms.budget ? then < now : then > now && then <= terms.budget) ship = next;
  }
  return ship;
}

/** Up to `count` legal ships that have not been seen, each a few changes from a parent. */
function breed(
  parents: readonly Entrant[],
  count: number,
  terms: DesignSet,
  seen: Set<string>,
  pick: Picker,
): Entrant[] {
  const brood: Entrant[] = [];
  for (let tries = 0; brood.length < count && tries < TRIES * count; tries++) {
    const parent = present(pick(parents), 'parent');
    let ship = parent.ship;
    for (let changes = pick([1, 2, 3, 4, 6, 9]) ?? 1; changes > 0; changes--) ship = mutated(ship, terms, pick);
    ship = refitted(ship, terms, pick);
    if (seen.has(partsKey(ship)) || designProblems(ship, terms).length > 0) continue;
    seen.add(partsKey(ship));
    const captain = pick([parent.captain, parent.captain, ...DUELLISTS]) ?? parent.captain;
    brood.push({ ship: { ...ship, name: freeName('Challenger', terms.designs) }, captain });
  }
  return brood;
}

/** How many games `searchDesigns` plays, at most. */
export const gamesInSearch = (rivals: number, count: number, games: number): number =>
  rivals * (count + Math.ceil(count / BROOD) * 2 * (PROMISING + PARENTS) + (PARENTS + REPORTED) * games);

/** Breeds `count` legal ships to beat the field, and gives the best of them. */
export async function searchDesigns(
  terms: DesignSet,
  field: readonly Entrant[],
  { count, games, seed }: ArenaOptions & { count: number },
  play: PlayBatches,
): Promise<Standing[]> {
  let rounds = 0;
  async function againstField(entrants: readonly Entrant[], each: number) {
    rounds++;
    const matches = entrants.flatMap((entrant) =>
      field.map((rival, place) => ({
        pair: [entrant, rival] as const,
        games: each,
        seed: `${seed}/${rounds}/${place}`,
        from: rounds + place,
      })),
    );
    const played = await playMatches(terms, matches, play);
    return inGroupsOf(field.length, played);
  }

  const pick = pickerFor(seed);
  const seen = new Set(field.map(({ ship }) => partsKey(ship)));
  const records = new Map<Entrant, { score: number; games: number }>();
  // Every design starts with some draws to its name, so that a few lucky games do not outrank a long good record.
  const recordOf = (entrant: Entrant) => records.get(entrant) ?? { score: FREE_DRAWS / 2, games: FREE_DRAWS };
  const meritOf = (entrant: Entrant) => recordOf(entrant).score / recordOf(entrant).games;
  const best = (entrants: readonly Entrant[], most: number) =>
    entrants.toSorted((a, b) => meritOf(b) - meritOf(a)).slice(0, most);
  async function assessed(entrants: readonly Entrant[], each: number): Promise<readonly Entrant[]> {
    for (const [index, meetings] of (await againstField(entrants, each)).entries()) {
      const [entrant, duels] = [present(entrants[index], 'entrant'), meetings.flat()];
      const before = recordOf(entrant);
      records.set(entrant, {
        score: before.score + sum(duels, ({ score }) => score),
        games: before.games + duels.length,
      });
    }
    return entrants;
  }

  let leaders: Entrant[] = [];
  for (let bred = 0; bred < count; bred += BROOD) {
    const brood = breed([...leaders, ...leaders, ...field], Math.min(BROOD, count - bred), terms, seen, pick);
    if (brood.length === 0) break;
    const promising = best(await assessed(brood, 1), PROMISING);
    leaders = best(await assessed([...leaders, ...promising], 2), PARENTS);
  }

  // The games that chose the leaders flatter them, so their shares come from new ones.
  const finalists = best(await assessed(leaders, games), REPORTED);
  const finals = await againstField(finalists, games);
  const standings = finalists.map((entrant, index) => {
    const meetings = field.map((rival, at) => meetingOf(rival, finals[index]?.[at] ?? []));
    return standingOf(entrant, meetings, terms);
  });
  const taken = [...terms.designs];
  return standings
    .sort((a, b) => b.share - a.share)
    .map((standing) => {
      const ship = { ...standing.ship, name: freeName(standing.ship.name, taken) };
      taken.push(ship);
      return { ...standing, ship };
    });
}
