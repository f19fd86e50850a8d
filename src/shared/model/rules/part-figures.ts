import type { Bounds } from '../../base/text/figures';
import type { DriveRow, Part } from './catalogue';

/** One column of the catalogue: a number within `bounds`, or without them true or false. */
export interface PartFigure<Key> {
  readonly key: Key;
  readonly label: string;
  readonly meaning: string;
  readonly bounds?: Bounds;
}

const amount = { min: 0, max: 100_000 } as const;
const energy = { min: 0, max: 1000, step: 1 } as const;

export const PART_FIGURES: readonly PartFigure<Exclude<keyof Part, 'name' | 'fits' | 'drive'>>[] = [
  { key: 'mass', label: 'Mass', meaning: 'Its mass, without armor.', bounds: amount },
  { key: 'cost', label: 'Cost', meaning: 'Its cost in points, without armor.', bounds: amount },
  { key: 'turning', label: 'Turning', meaning: 'Divided by the mass, the degrees turned in a turn.', bounds: amount },
  { key: 'thrust', label: 'Thrust', meaning: 'Its thrust for each of up to 3 energy.', bounds: amount },
  { key: 'upkeep', label: 'Upkeep', meaning: 'The energy that it needs every turn.', bounds: energy },
  { key: 'reactor', label: 'Reactor', meaning: 'The most energy that it generates in a turn.', bounds: energy },
  { key: 'solar', label: 'Solar', meaning: 'The energy that it gives every turn, wanted or not.', bounds: energy },
  { key: 'battery', label: 'Battery', meaning: 'The charge that it holds.', bounds: energy },
  { key: 'core', label: 'Core', meaning: 'The vessel is destroyed when this part is wrecked.' },
  { key: 'sensors', label: 'Sensors', meaning: 'It detects other vessels, and can scan.' },
  { key: 'laser', label: 'Laser', meaning: 'It fires one shot a turn.' },
  { key: 'warhead', label: 'Warhead', meaning: 'It can be detonated.' },
];

export const DRIVE_FIGURES: readonly Required<PartFigure<Exclude<keyof DriveRow, 'system'>>>[] = [
  { key: 'maxRating', label: 'Top rating', meaning: 'The highest rating.', bounds: { min: 1, max: 20, step: 1 } },
  { key: 'massPerRating', label: 'Mass per rating', meaning: 'The mass of each point of rating.', bounds: amount },
  { key: 'costPerRating', label: 'Cost per rating', meaning: 'The cost of each point of rating.', bounds: amount },
  {
    key: 'costPerRatingAndMass',
    label: 'Cost per rating and mass',
    meaning: "The cost of each point of rating, for each unit of the whole ship's mass.",
    bounds: amount,
  },
];
