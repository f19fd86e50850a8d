import { oncePerObject } from '../base/core/memoised';
import type { Direction, Fix, PrintedVector } from '../base/space/direction';
import type { Waypoint } from '../base/space/path';
import type { Card, Fuse, Guard, Intent, ThrustOrder, TurnOrder } from '../model/orders/card';
import type { Allowance, ArrivedShip } from '../model/scenario/campaign';
import type { Officer } from '../model/scenario/scenario';
import type { Objective, RuleChange } from '../model/scenario/story';
import type { Harm, NewsFact } from '../model/team/news';
import type { Design, DesignPart, Table } from '../model/vessels/design';
import type {
  Trajectory,
  FittedPart,
  Flight,
  HelmState,
  Ledger,
  Move,
  Navigation,
  ShotEnergy,
} from '../model/vessels/vessel';
import type { WarningFact } from '../model/vessels/warning';

type Plain = string | number | boolean | undefined | readonly (string | number)[];
type KeyOf<T> = T extends unknown ? keyof T : never;
type ValueAt<T, K> = T extends unknown ? T[K & keyof T] : never;
type PlainKey<T> = { [K in KeyOf<T>]: ValueAt<T, K> extends Plain ? K : never }[KeyOf<T>];
type Nested<T, Listed> = {
  [K in Exclude<KeyOf<T>, Listed>]: 'secret' | ((value: Exclude<ValueAt<T, K>, Plain>) => ValueAt<T, K>);
};

/**
 * Makes a function that copies only the listed fields, in the order that they have. A field added to `T` later stays
 * out of every view, and is a type error here until it is listed or marked 'secret'.
 */
const copier =
  <T extends object>() =>
  <K extends PlainKey<T>>(plain: K[], ...[nested]: KeyOf<T> extends K ? [] : [Nested<T, K>]) => {
    const rules = new Map<unknown, unknown>([
      ...plain.map((key) => [key, true] as const),
      ...Object.entries(nested ?? {}),
    ]);
    return (source: T): T => {
      const copy: Partial<T> = {};
      for (const key in source) {
        const [rule, value] = [rules.get(key), source[key]];
        if (rule === true) copy[key] = value;
        else if (typeof rule === 'function') copy[key] = typeof value === 'object' ? rule(value) : value;
      }
      return copy as T;
    };
  };

const listOf =
  <T>(copy: (item: T) => T) =>
  (items: readonly T[]) =>
    items.map(copy);

const fix = copier<Fix>()(['range', 'bearing', 'elevation']);
const intent = copier<Intent>()(['type', 'range'], { target: fix });
// The small values that a view has many of are spelt out, which is several times faster.
const direction = ({ bearing, elevation }: Direction): Direction => ({ bearing, elevation });
const helmState = copier<HelmState>()(['spin', 'blocked', 'control']);
const guard = copier<Guard>()(['range', 'torpedoes']);
const fuse = copier<Fuse>()(['range', 'contact']);

const card = copier<Card>()(['scan', 'reactor', 'release', 'helm', 'keep', 'claimedEnergy'], {
  turn: copier<TurnOrder>()(['bearing', 'elevation', 'right', 'up']),
  thrust: copier<ThrustOrder>()(['burn', 'engines']),
  guard,
  fuse,
  intent,
});

const USES = ['upkeep', 'thrusters', 'engines', 'scan', 'shots', 'stored', 'wasted'] as const;

const warning = copier<WarningFact>()(
  [
    'vessel',
    'cause',
    'ship',
    'written',
    'actual',
    'use',
    'wanted',
    'paid',
    'needed',
    'thrusterValue',
    'carried',
    'status',
    'body',
    'moves',
  ],
  {
    reached: direction,
    refusal: copier<{ cause: string; message: string }>()(['cause', 'message']),
    // These belong to warnings about overrules and about entering a card, which no move has.
    ...{ side: 'secret', others: 'secret', team: 'secret', order: 'secret', target: 'secret' },
  },
);

const NEWS = [
  'type',
  'turn',
  'text',
  'vessel',
  'target',
  'energy',
  'hits',
  'weapon',
  'destroyed',
  'contact',
  'deed',
] as const;
const OBJECTIVE = ['side', 'team', 'points', 'vessel', 'detect', 'protect', 'of', 'judged'] as const;
const NOTICES = [
  'what',
  'released',
  'why',
  'turns',
  'roll',
  'arrives',
  'part',
  'state',
  'spared',
  'survives',
  'body',
  'design',
] as const;

const move = copier<Move>()(['navigated', 'mass', 'thrusterValue', 'released'], {
  card,
  energy: copier<Ledger>()([...USES, 'solar', 'reactor', 'drawn', 'charge', 'reported', 'powered']),
  flight: copier<Flight>()(['velocity', 'burn', 'working'], {
    heading: direction,
    path: listOf(({ at, position }: Waypoint) => ({ at, position })),
    helmState,
  }),
  warnings: listOf(warning),
});

/** `fittingsOf` caches by the identity of a list of parts, so each list is copied only once. */
const parts = oncePerObject(listOf(copier<FittedPart>()(['part', 'armored', 'state', 'began'])));

const design = oncePerObject(
  copier<Design>()(['name', 'carries'], { parts: listOf(copier<DesignPart>()(['part', 'armored'])) }),
);

const arrivedShip = copier<ArrivedShip>()(['name'], {
  parts,
  aboard: listOf(design),
  refit: copier<NonNullable<ArrivedShip['refit']>>()(['cost'], { parts }),
});

/** Each of these copies the fields of one kind of value that a team may see. */
export const publicCopy = {
  direction,
  helmState,
  guard,
  fuse,
  card,
  move,
  parts,
  vector: ({ speed, bearing, elevation }: PrintedVector): PrintedVector => ({ speed, bearing, elevation }),
  spent: ({ solar, reactor, battery }: ShotEnergy): ShotEnergy => ({ solar, reactor, battery }),
  navigation: copier<Navigation>()([], { intent, aim: copier<Trajectory>()(['position', 'velocity']) }),
  officer: copier<Officer>()(['role', 'name']),
  table: copier<Table>()(['width', 'depth']),
  design,
  allowance: copier<Allowance>()(['points'], { ships: listOf(arrivedShip) }),
  objective: copier<Objective>()([...OBJECTIVE, 'destroy', 'reach', 'within', 'ships', 'holdUntil']),
  news: copier<NewsFact>()([...NEWS, ...NOTICES, 'team', 'side'], {
    changes: listOf(copier<RuleChange>()(['setting', 'value'])),
    from: direction,
    fix,
    harm: listOf(copier<Harm>()(['on', 'outcome'])),
  }),
};
