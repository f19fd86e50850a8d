import * as v from 'valibot';
import type { Game } from '../../../shared/model/game/game';
import type { Card } from '../../../shared/model/orders/card';
import { KINDS } from '../../../shared/model/rules/catalogue';
import { STRENGTHS, type HouseRules } from '../../../shared/model/rules/rules';
import { CAPTAINS } from '../../../shared/model/scenario/scenario';
import type { Move } from '../../../shared/model/vessels/move';
import { PART_STATES, STATUSES, type Vessel } from '../../../shared/model/vessels/vessel';
import { boolean, sameFields, number, optional, schemaOf, string, strings, variant, vec } from './fields';

const kind = v.picklist(KINDS);
export const direction = v.object({ bearing: number, elevation: number });
const fix = v.object({ ...direction.entries, range: number });

const drive = v.object({
  system: string,
  maxRating: number,
  ...optional(sameFields(number, 'massPerRating', 'costPerRating', 'costPerRatingAndMass')),
});

const part = v.object({
  name: string,
  fits: v.array(kind),
  ...sameFields(number, 'mass', 'cost'),
  ...optional(sameFields(number, 'turning', 'upkeep', 'thrust', 'reactor', 'solar', 'battery')),
  ...optional({ ...sameFields(boolean, 'core', 'sensors', 'laser', 'warhead'), drive }),
});

const rules = schemaOf<HouseRules>()(
  v.object({
    edition: v.picklist([1, 2]),
    parts: v.array(part),
    batteryDraw: v.union([v.literal('all'), number]),
    captains: v.picklist(STRENGTHS),
    armor: v.object({ mass: number, cost: number }),
    ...sameFields(number, 'burnShare', 'lifeSupportTurns', 'recharge'),
    ...sameFields(boolean, 'assists', 'opportunityFire', 'spin', 'returnRoll'),
    sensors: v.object({
      size: v.object(sameFields(number, ...KINDS)),
      ...sameFields(number, 'perEnergy', 'perBurn', 'perScan', 'tracking', 'lostTurns'),
    }),
    shareContacts: v.picklist(['team', 'side']),
    laser: v.object({
      ...sameFields(number, 'kPerEnergy', 'maxEnergy', 'hits', 'energyPerExtraHit'),
      hitsFall: v.picklist(['evenly', 'by mass']),
    }),
    blast: v.object(sameFields(number, 'destroyRange', 'heavyRange', 'heavyChance', 'lightRange', 'lightChance')),
    impulses: v.union([v.picklist(['continuous', 'fastest']), number]),
    everyoneMoves: v.picklist(['last', 'first']),
    realThrust: v.picklist(['example', 'strict']),
  }),
);

const numberOrMax = v.union([number, v.literal('max')]);
const guard = v.object({ range: number, torpedoes: v.optional(boolean) });
const fuse = v.object({ range: number, contact: v.optional(string) });
const off = v.literal('off');

const intent = v.variant('type', [
  variant(['intercept', 'match', 'evade'], { target: string }),
  variant('range', { target: string, range: number }),
  variant('goto', { target: v.union([string, fix]) }),
  variant('silent', {}),
]);

export const card = schemaOf<Card>()(
  v.object({
    ...optional({ scan: number, reactor: numberOrMax, release: strings, helm: string, keep: boolean }),
    ...optional({ guard: v.union([guard, off]), fuse: v.union([fuse, off]), intent: v.union([intent, off]) }),
    turn: v.optional(v.union([v.object({ right: number, up: number }), v.strictObject(optional(direction.entries))])),
    thrust: v.optional(v.object(optional({ burn: numberOrMax, engines: number }))),
    claimedEnergy: v.optional(number),
  }),
);

const helmState = v.optional(v.object(optional({ spin: number, blocked: v.array(number), control: number })));
export const warning = v.object(sameFields(string, 'vessel', 'cause', 'message'));

const move = schemaOf<Move>()(
  v.object({
    card,
    navigated: v.optional(boolean),
    ...sameFields(number, 'mass', 'thrusterValue'),
    released: strings,
    energy: v.object({
      ...sameFields(number, 'thrusters', 'engines', 'upkeep', 'scan', 'shots', 'solar', 'reactor'),
      ...sameFields(number, 'drawn', 'stored', 'wasted', 'charge', 'reported'),
      powered: boolean,
    }),
    flight: v.object({
      ...{ heading: direction, velocity: vec, burn: number, helmState, working: strings },
      path: v.array(v.object({ at: number, position: vec })),
      cuts: v.array(v.object({ cause: string, message: string })),
    }),
    warnings: v.array(warning),
  }),
);

const designPart = v.object({ part: string, armored: boolean });
export const design = v.object({ name: string, parts: v.array(designPart), carries: strings });

const vessel = schemaOf<Vessel>()(
  v.object({
    ...sameFields(string, 'name', 'team', 'design'),
    ...{ kind, status: v.picklist(STATUSES), position: vec, velocity: vec, heading: direction, helmState },
    ...sameFields(number, 'charge', 'reportedEnergy', 'unpoweredTurns'),
    ...optional({ ship: string, arrives: number, card, guard, fuse, lastMove: move }),
    parts: v.array(v.object({ ...designPart.entries, state: v.picklist(PART_STATES) })),
    spent: v.object(sameFields(number, 'solar', 'reactor', 'battery')),
    navigation: v.optional(v.object({ intent, aim: v.object({ position: vec, velocity: vec }) })),
    laserShots: v.array(v.object(sameFields(number, 'laser', 'turn', 'moment'))),
  }),
);

export const correctedVessel = v.omit(vessel, [
  'team',
  'kind',
  'design',
  'ship',
  'arrives',
  'parts',
  'spent',
  'laserShots',
]);

const told = { turn: number, text: string };

export const news = v.variant('type', [
  variant('shot', { ...told, vessel: string, target: string, energy: number, hits: number }),
  variant('damage', { ...told, vessel: string, from: v.optional(direction), destroyed: boolean }),
  variant('detonation', { ...told, vessel: string, fix }),
  variant('contact-destroyed', { ...told, contact: string }),
  variant('notice', { ...told, vessel: string }),
  variant('message', { ...told, from: string }),
]);

const vector = v.object({ ...direction.entries, speed: number });
export const storedLastTold = v.object({ seen: number, since: number, position: vec, estimate: vec, vector });
const naming = v.object({ vessel: string, name: string });
const track = v.object({
  ...naming.entries,
  ...storedLastTold.entries,
  ally: boolean,
  ...optional({ kind, destroyed: boolean }),
});

export const teamProfile = {
  ...sameFields(string, 'name', 'side', 'colour', 'briefing'),
  officers: v.array(v.object({ role: string, name: string })),
  bot: v.optional(v.picklist(CAPTAINS)),
};

const team = v.object({
  ...teamProfile,
  ...{ tracks: v.array(track), namesUsed: number, reservedNames: v.optional(v.array(naming)), news: v.array(news) },
});

const detection = v.object({
  ...sameFields(string, 'team', 'observer', 'target'),
  ...sameFields(number, 'range', 'reach', 'chance', 'roll'),
  ...{ tracked: boolean, detected: boolean, overruled: v.optional(boolean) },
});

const objective = v.union([
  v.object({ side: string, destroy: string }),
  v.object({ side: string, reach: string, within: number, ships: number }),
  v.object({ side: string, holdUntil: number }),
]);

export const storedGameSchema = schemaOf<Game>()(
  v.object({
    ...{ name: string, seed: string, budget: number, turn: number, rules, designs: v.array(design) },
    ...{ teams: v.array(team), vessels: v.array(vessel), detection: v.array(detection) },
    landmarks: v.array(v.object({ name: string, position: vec })),
    objectives: v.array(v.object({ objective, reachedBy: strings, met: v.optional(number) })),
    table: v.optional(v.object({ width: number, depth: number })),
    beforeHarm: v.optional(v.array(vessel)),
    ending: v.optional(v.object({ winner: v.optional(string) })),
  }),
);
