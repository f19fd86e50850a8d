import { HOUSE_PARTS, type Kind, type Part } from './catalogue';

export type Edition = 1 | 2;

export const STRENGTHS = ['cadet', 'regular', 'veteran'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Every figure that an organiser can change. A game stores its own copy. */
export interface HouseRules {
  /** Names the defaults from which these figures began. No rule of play reads it. */
  readonly edition: Edition;
  readonly parts: readonly Part[];
  /** The shares of a part's mass and cost that armor adds, each rounded up. */
  readonly armor: { readonly mass: number; readonly cost: number };
  readonly burnShare: number;
  readonly lifeSupportTurns: number;
  /** The most energy that a vessel's batteries give in one turn. */
  readonly batteryDraw: number | 'all';
  readonly sensors: {
    readonly size: Readonly<Record<Kind, number>>;
    readonly perEnergy: number;
    readonly perBurn: number;
    readonly perScan: number;
    /** The rise in chance for a contact held last turn. */
    readonly tracking: number;
    readonly lostTurns: number;
  };
  readonly shareContacts: 'team' | 'side';
  readonly laser: {
    readonly kPerEnergy: number;
    readonly maxEnergy: number;
    /** The hits on a ship from a shot that just reaches. */
    readonly hits: number;
    readonly energyPerExtraHit: number;
    readonly hitsFall: 'evenly' | 'by mass';
  };
  /** Three shells, in k. The chances are percentages. */
  readonly blast: {
    readonly destroyRange: number;
    readonly heavyRange: number;
    readonly heavyChance: number;
    readonly lightRange: number;
    readonly lightChance: number;
  };
  readonly assists: boolean;
  readonly captains: Strength;
  readonly opportunityFire: boolean;
  readonly impulses: 'continuous' | 'fastest' | number;
  readonly everyoneMoves: 'last' | 'first';
  readonly recharge: number;
  readonly realThrust: 'example' | 'strict';
  readonly spin: boolean;
  readonly returnRoll: boolean;
}

/** The first edition, which a file with no `edition` plays by. */
export const HOUSE_RULES: HouseRules = {
  edition: 1,
  parts: HOUSE_PARTS,
  armor: { mass: 0.5, cost: 0.25 },
  burnShare: 0.5,
  lifeSupportTurns: 3,
  batteryDraw: 'all',
  sensors: {
    size: { ship: 50, drone: 25, torpedo: 25 },
    perEnergy: 25,
    perBurn: 5,
    perScan: 50,
    tracking: 25,
    lostTurns: 3,
  },
  shareContacts: 'team',
  laser: { kPerEnergy: 10, maxEnergy: 10, hits: 1, energyPerExtraHit: 2, hitsFall: 'evenly' },
  blast: { destroyRange: 25, heavyRange: 50, heavyChance: 50, lightRange: 75, lightChance: 25 },
  assists: true,
  captains: 'regular',
  opportunityFire: true,
  impulses: 'continuous',
  everyoneMoves: 'last',
  recharge: 0.25,
  realThrust: 'example',
  spin: false,
  returnRoll: false,
};

export const laserReach = ({ laser }: Pick<HouseRules, 'laser'>): number => laser.kPerEnergy * laser.maxEnergy;

export const DEFAULT_BUDGET = 120;

// Figures of the published game, which no scenario changes.
export const MAX_SCAN = 3;
export const ENERGY_PER_ENGINE = 3;
export const ENERGY_TO_TURN = 1;
