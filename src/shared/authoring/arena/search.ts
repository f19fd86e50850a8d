import { diceFor } from '../../base/core/dice';
import { freeName } from '../../base/core/names';
import { present } from '../../base/core/result';
import { partsByName } from '../../model/rules/catalogue';
import { kindOf, TORPEDO, type Design, type DesignSet } from '../../model/vessels/design';
import { designProblems } from '../../movement/vessels/design-problems';
import { partsKey, withArmor, withLoad, withoutLoad, withoutPart, withPart } from '../designs/refit';
import type { PlayBatches } from '../simulation/simulate';
import { playMatches, ROUND, shareIn, type Entrant } from './duel';
import { DUELLISTS, meetingOf, standingOf, type ArenaOptions, type Standing } from './table';

export const MAX_SEARCH = 20_000;

const BROOD = 25;
const PARENTS = 8;
const REPORTED = 5;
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

/** Up to `count` legal ships that have not been seen, each a few changes from a parent. */
function breed(parents: readonly Entrant[], count: number, terms: DesignSet, seen: Set<string>, pick: Picker): Entrant[] {
  const brood: Entrant[] = [];
  for (let tries = 0; brood.length < count && tries < TRIES * count; tries++) {
    const parent = present(pick(parents), 'parent');
    let ship = parent.ship;
    for (let changes = pick([1, 2, 3, 4, 6, 9]) ?? 1; changes > 0; changes--) ship = mutated(ship, terms, pick);
    if (seen.has(partsKey(ship)) || designProblems(ship, terms).length > 0) continue;
    seen.add(partsKey(ship));
    const captain = pick([parent.captain, parent.captain, ...DUELLISTS]) ?? parent.captain;
    brood.push({ ship: { ...ship, name: freeName('Challenger', terms.designs) }, captain });
  }
  return brood;
}

/** About how many games `searchDesigns` plays in all. It is fewer if the catalogue runs out of designs. */
export const gamesInSearch = (rivals: number, count: number, games: number): number =>
  rivals * (count * 2 + Math.ceil(count / BROOD) * PARENTS * ROUND + REPORTED * games);

/** Breeds `count` legal ships to beat the field, and gives the best of them. */
export async function searchDesigns(
  terms: DesignSet,
  field: readonly Entrant[],
  { count, games, seed }: ArenaOptions & { count: number },
  play: PlayBatches,
): Promise<Standing[]> {
  async function againstField(entrants: readonly Entrant[], each: number, occasion: string) {
    const matches = entrants.flatMap((entrant) =>
      field.map((rival) => ({ pair: [entrant, rival] as const, games: each, seed: `${seed}/${occasion}/${rival.ship.name}` })),
    );
    const played = await playMatches(terms, matches, play);
    return entrants.map((_, index) => played.slice(index * field.length, (index + 1) * field.length));
  }

  const pick = pickerFor(seed);
  const seen = new Set(field.map(({ ship }) => partsKey(ship)));
  const scores = new Map<Entrant, number[]>();
  // Every design starts with a few draws to its name, so that one lucky round does not outrank a long good record.
  const meritOf = (entrant: Entrant) => {
    const all = [0.5, ...(scores.get(entrant) ?? [])];
    return all.reduce((a, b) => a + b) / all.length;
  };
  async function assess(entrants: readonly Entrant[], each: number, occasion: string): Promise<void> {
    for (const [index, duels] of (await againstField(entrants, each, occasion)).entries()) {
      const entrant = present(entrants[index], 'entrant');
      scores.set(entrant, [...(scores.get(entrant) ?? []), ...Array.from({ length: each / 2 }, () => shareIn(duels.flat()))]);
    }
  }
  const topOf = (entrants: readonly Entrant[]) => entrants.toSorted((a, b) => meritOf(b) - meritOf(a)).slice(0, PARENTS);

  let leaders: Entrant[] = [];
  for (let bred = 0; bred < count; bred += BROOD) {
    const brood = breed([...leaders, ...leaders, ...field], Math.min(BROOD, count - bred), terms, seen, pick);
    if (brood.length === 0) break;
    await assess(brood, 2, `brood ${bred}`);
    leaders = topOf([...leaders, ...brood]);
    await assess(leaders, ROUND, `leaders ${bred}`);
  }

  // The games that chose the leaders flatter them, so their shares come from new ones.
  const finalists = topOf(leaders).slice(0, REPORTED);
  const finals = await againstField(finalists, games, 'final');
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
