import * as v from 'valibot';
import type { Change } from '../../../shared/base/core/changes';
import type { Command } from '../../../shared/model/game/command';
import type { GameEvent } from '../../../shared/model/game/events';
import type { Outcome } from '../../../shared/model/game/history';
import { PART_STATES } from '../../../shared/model/vessels/vessel';
import { boolean, sameFields, number, optional, schemaOf, string, strings, variant, vec } from './fields';
import { card, correctedVessel, design, direction, storedLastTold, news, teamProfile, warning } from './game-schema';

export const storedChangesSchema: v.GenericSchema<Change[]> = v.array(
  v.object({ path: v.array(v.union([string, number])), value: v.optional(v.unknown()) }),
);

const [vessel, team, text] = [string, string, string];
const addressed = { vessel, place: v.optional(string) };
const fire = variant('fire', { ...addressed, target: string, energy: v.optional(number) });
const declaration = v.variant('type', [fire, variant('detonate', addressed)]);
const erase = v.array(v.keyof(card));
const cardOrder = variant('card', { ...addressed, card, ...optional({ clear: boolean, erase, same: boolean }) });
const motion = { position: vec, velocity: vec, heading: direction };
const placement = v.object({ name: string, design: string, ...motion, arrives: v.optional(number) });

const overrule = v.variant('type', [
  variant('set', { vessel, ...optional({ ...motion, charge: number, released: boolean }) }),
  variant('part', { vessel, part: number, state: v.picklist(PART_STATES) }),
  variant('contact', { team, vessel, detected: boolean, lastTold: v.optional(storedLastTold) }),
  variant('hit', { vessel, parts: v.array(number), aboard: strings }),
  variant('restore', { vessel, aboard: v.optional(strings) }),
  variant('void', { declaration }),
  variant('correct', { turn: number, cards: v.array(cardOrder), vessels: v.array(correctedVessel) }),
  variant('destroy', { vessel }),
  variant('add-vessel', { team, placement }),
  variant('remove-vessel', { vessel }),
  variant('add-team', { team: v.object({ ...optional(teamProfile), name: string }) }),
  variant('remove-team', { team }),
  variant('hand-over', { vessel, team }),
  variant('refit', { vessel, designs: v.array(design) }),
]);

export const storedCommandSchema = schemaOf<Command>()(
  v.variant('type', [
    variant('orders', { orders: v.array(v.variant('type', [cardOrder, declaration])), ...optional({ team }) }),
    variant('resolve', {}),
    variant('overrule', { change: overrule, reason: string }),
    variant('message', { team, text, from: v.optional(string) }),
    variant('captain', { team, bot: teamProfile.bot }),
    variant('end', { winner: v.optional(string) }),
  ]),
);

const outcome = v.picklist(['damaged', 'wrecked', 'destroyed', 'missed']);
const hit = v.object({
  on: string,
  outcome,
  roll: number,
  outOf: number,
  ...optional(sameFields(number, 'part', 'chance')),
});
const strike = v.object({ vessel, position: vec, range: number, hits: v.array(hit), destroyed: boolean });
const cause = v.picklist(['laser', 'blast', 'carrier', 'life-support', 'left-table', 'overrule']);
const when = { turn: number, moment: number };

export const storedEventSchema = schemaOf<GameEvent>()(
  v.variant('type', [
    variant('release', { ...when, vessel, ship: string }),
    variant('shot', {
      ...when,
      vessel,
      position: vec,
      strike,
      ...sameFields(number, 'energy', 'needed', 'hitsBought'),
    }),
    variant('blast', { ...when, vessel, position: vec, strikes: v.array(strike) }),
    variant('void', { ...when, vessel, declaration, why: string }),
    variant('loss', { ...when, vessel, cause, by: v.optional(string) }),
    variant('status', { ...when, vessel, change: v.picklist(['unpowered', 'powered', 'arrived', 'left']) }),
    variant('contact', { ...when, team, vessel, name: string }),
    variant('objective', { ...when, side: string, text }),
    variant('overrule', { ...when, text, reason: string }),
    variant('message', { ...when, team, from: string, text }),
    variant('end', { ...when, winner: v.optional(string) }),
  ]),
);

export const storedOutcomeSchema = schemaOf<Outcome>()(
  v.object({
    step: v.object({ id: number, turn: number, at: string, summary: string }),
    turn: number,
    events: v.array(storedEventSchema),
    warnings: v.array(v.object({ ...warning.entries, place: v.optional(string) })),
    told: v.array(v.object({ team, news })),
    repeated: boolean,
  }),
);
