import { apply } from '../../src/shared/engine/apply';
import type { Game } from '../../src/shared/model/game/game';
import { gameFrom, must, play, resolve, sampleGame, sampleText } from './games';

export const BLUE_CONTACT = 'Contact Alpha: range 110k, 58°, +37°. Vector 12k 113°, -45°.';
export const RED_CONTACT = 'Contact Alpha: range 110k, 238°, -37°. Vector 3.9k 95°, -15°.';

export const firstContact = (): Game =>
  resolve(play(sampleGame('first-contact'), sampleText('first-contact-turn-1.txt')));

export const clockFace = (): Game => resolve(play(sampleGame('clock-face'), sampleText('clock-face-turn-1.txt')));

export const tell = (game: Game, team: string, text: string): Game =>
  must(apply(game, { type: 'message', team, text })).game;

export const CRUISER = {
  parts: ['command module', '2 engine', '2 reactor', '2 battery', '2 laser'],
  carries: ['3 torpedo'],
};

/** Blue's Valiant on turn 2, with its torpedoes away, a turn cut short, a message, and Red's ships all round it. */
export function surrounded(count: number, rules = {}): Game {
  const vessels = Array.from({ length: count }, (_, index) => ({
    name: `Raider ${index + 1}`,
    design: 'Hulk',
    at: `${30 + ((index * 7) % 80)}k ${(index * 47) % 360} ${((index * 31) % 120) - 60}`,
    vector: `${(index % 9) + 0.5}k ${(index * 101) % 360} ${((index * 13) % 60) - 30}`,
  }));
  const game = gameFrom({
    name: 'Surrounded',
    rules,
    designs: { Cruiser: CRUISER, Hulk: { parts: ['command module', 'engine', 'reactor'] } },
    teams: [
      { name: 'Blue', vessels: [{ name: 'Valiant', design: 'Cruiser', at: [0, 0, 0] }] },
      { name: 'Red', vessels },
    ],
    landmarks: [{ name: 'Home world', at: [0, -200, 0] }],
  });
  const orders = 'Valiant: heading 90 +10, burn 1, scan 3, release T1-T3\nValiant T1-T3: heading 45 +20, burn 5';
  return tell(resolve(play(game, orders)), 'Blue', 'Hold your fire until they are close.');
}

export const WIDE = 'W'.repeat(60);

/** The longest names, the largest figures and the fullest designs that a scenario is likely to hold. */
export function extremes(): Game {
  const [flagship, ally] = [`F${WIDE.slice(6)}`, `A${WIDE.slice(6)}`];
  const game = gameFrom({
    name: WIDE,
    budget: 5000,
    designs: {
      [WIDE]: {
        parts: ['armored command module', '12 engine', '20 reactor', '30 battery', '9 armored laser'],
        carries: ['14 torpedo', `2 D${WIDE.slice(1)}`],
      },
      [`D${WIDE.slice(1)}`]: {
        parts: ['drone core', 'scanner', 'solar collector', 'small engine', 'battery', 'laser'],
      },
    },
    teams: [
      {
        name: WIDE,
        side: 'Long',
        briefing: `${'A long briefing runs on. '.repeat(300)}\n\n${WIDE.repeat(5)}`,
        officers: [{ role: WIDE, name: WIDE }],
        vessels: [{ name: flagship, design: WIDE, at: [0, 0, 0], vector: '1234.5k 358 +88', heading: '358 +88' }],
      },
      {
        name: 'Ωρίων Éclair Аврора',
        side: 'Long',
        vessels: [{ name: ally, design: WIDE, at: [20, 20, 5], vector: '1234k 358 +88' }],
      },
      { name: 'Red', vessels: [{ name: 'Жар-птица', design: WIDE, at: [-30, 0, 0], vector: '1234k 358 +88' }] },
    ],
    landmarks: [{ name: WIDE, at: [900_000, -900_000, 5] }],
    objectives: [{ side: 'Long', reach: WIDE, within: 50, ships: 1 }],
  });
  const moved = resolve(play(game, `${flagship}: heading 180 -80, burn max, scan 3, guard 50, release T1-T9 D1`));
  return tell(play(moved, `${flagship}: FIRE LASER! Alpha`), WIDE, `${WIDE.repeat(3)} and more words`);
}

/**
 * Turn 3, all at rest but the torpedoes. Blue's Valiant has its allies Resolute 20k south and Sentinel 400k west. Red's
 * Marauder is 90k north and Reaver 200k east. Marauder's three torpedoes are 60k north and closing at 30k a turn.
 */
export function melee(rules = {}): Game {
  const ship = (name: string, at: number[], more = {}) => ({ name, design: 'Cruiser', at, ...more });
  const game = gameFrom({
    name: 'Melee',
    rules: { opportunityFire: false, sensors: { size: { ship: 900, torpedo: 900 } }, ...rules },
    designs: { Cruiser: CRUISER },
    teams: [
      { name: 'Blue', side: 'Home', vessels: [ship('Valiant', [0, 0, 0])] },
      { name: 'Green', side: 'Home', vessels: [ship('Resolute', [0, -20, 0])] },
      { name: 'Gold', side: 'Home', vessels: [ship('Sentinel', [-400, 0, 0])] },
      { name: 'Red', vessels: [ship('Marauder', [0, 90, 0]), ship('Reaver', [200, 0, 0])] },
    ],
  });
  const released = resolve(play(game, 'Valiant: release T1 T2\nResolute: release T1-T3\nMarauder: release T1-T3'));
  const vessels = released.vessels.map((vessel) =>
    vessel.ship === 'Marauder' ? { ...vessel, position: [0, 90, 0] as const, velocity: [0, -30, 0] as const } : vessel,
  );
  return resolve({ ...released, vessels });
}
