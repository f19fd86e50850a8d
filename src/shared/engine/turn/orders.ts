import { done, ok, refuse, within, type Result } from '../../base/core/result';
import type { Game } from '../../model/game/game';
import { lookUpVessel } from '../../model/game/look-up';
import { targetsOn, type Card, type CardOrder, type Order } from '../../model/orders/card';
import { rulesFor } from '../../model/rules/team-rules';
import { CONTROL, type Audience } from '../../model/team/audience';
import { findVessel } from '../../model/vessels/fleet';
import { isGone, type Vessel } from '../../model/vessels/vessel';
import { amendedCard, cardWarnings, checkCard } from '../../movement/planning/check-card';
import { declare } from './declarations';
import type { GameDraft } from './draft';
import { goneTarget, navigationAfter } from './intents';
import { checkNotReported } from './reports';
import { findTrack } from './tracks';

function checkFuse(draft: GameDraft, { team }: Vessel, card: Card): Result<Card> {
  const { fuse } = card;
  if (!fuse || fuse === 'off' || fuse.contact === undefined) return ok(card);
  const held = checkNotReported(
    draft.game,
    draft.team(team),
    fuse.contact,
    'a fuse cannot name it. Give a range alone',
  );
  if (!held.ok) return held;
  const track = findTrack(draft.team(team), fuse.contact);
  if (!track) return refuse('no-such-target', `${team} has no contact called ${fuse.contact}.`);
  if (track.ally) return refuse('allied-target', `${track.name} is an ally, and a fuse never reacts to one.`);
  return ok({ ...card, fuse: { ...fuse, contact: track.name } });
}

/** An intent or a fuse whose target has died lapses, so that a kill never blocks the rest of a team's orders. */
function withoutLapsed(draft: GameDraft, fleet: Game, vessel: Vessel, card: Card, place?: string): Card {
  const targets = targetsOn(card);
  return (['intent', 'fuse'] as const).reduce((left, order) => {
    const target = goneTarget(fleet, vessel, targets[order]);
    if (target === undefined) return left;
    draft.notify(vessel, { what: `${order}-lapsed`, target });
    draft.warn([{ vessel: vessel.name, cause: 'lapsed', order, target }], place);
    return { ...left, [order]: 'off' };
  }, card);
}

function enterCard(draft: GameDraft, fleet: Game, vessel: Vessel, order: CardOrder): Result<void> {
  // The order is checked against the game before the command, so that damage done since gives only a warning.
  const given = amendedCard({ ...vessel, card: undefined }, order) ?? {};
  const checked = checkCard(fleet, findVessel(fleet, vessel.name) ?? vessel, given);
  if (!checked.ok) return checked;
  const fused = checkFuse(draft, vessel, withoutLapsed(draft, fleet, vessel, checked.value, order.place));
  if (!fused.ok) return fused;
  const navigation = navigationAfter(fleet, vessel, { ...order, card: fused.value });
  if (!navigation.ok) return navigation;
  draft.change(vessel.name, {
    card: amendedCard(vessel, { ...order, card: fused.value }),
    navigation: navigation.value,
    orders: undefined,
  });
  if (order.same && !vessel.lastMove) draft.warn([{ vessel: vessel.name, cause: 'nothing-to-repeat' }], order.place);
  return done;
}

/** A card for a vessel that is gone is no error if it was written before the loss, or is one of a salvo. */
function isExcused(game: Game, order: Order, vessel: Vessel, orders: readonly Order[]): boolean {
  if (game.beforeHarm?.some(({ name }) => name === vessel.name)) return true;
  const salvo = orders.filter(({ type, place }) => type === 'card' && place === order.place);
  return salvo
    .map((other) => findVessel(game, other.vessel))
    .some((other) => other?.team === vessel.team && !isGone(other));
}

export function enterOrders(draft: GameDraft, orders: readonly Order[], audience: Audience): Result<void> {
  const before = draft.game;
  const places = new Map<string, string | undefined>();
  for (const order of orders) {
    const found = lookUpVessel(before, order.vessel, audience);
    if (!found.ok) return within(order.place, found);
    const vessel = draft.vessel(found.value.name);
    const steers = order.type === 'card' && typeof order.card.intent === 'object';
    const team = steers ? draft.team(vessel.team) : undefined;
    if (team && !rulesFor(before.rules, team).autopilot) {
      const message = `${team.name} plays without the autopilot, so it steers by hand and gives no intents.`;
      if (audience !== CONTROL) return refuse('no-assists', message, order.place);
      // Control may be passing on a team's own file without having read it.
      if (!team.bot) draft.warn([{ vessel: vessel.name, cause: 'no-autopilot' }], order.place);
    }
    if (order.type === 'card' && isGone(vessel) && isExcused(draft.game, order, vessel, orders)) {
      draft.warn(cardWarnings(before, vessel, {}), order.place);
      continue;
    }
    const result =
      order.type === 'card' ? enterCard(draft, before, vessel, order) : declare(draft, vessel.name, order, before);
    if (!result.ok) return within(order.place, result);
    if (order.type === 'card') places.set(vessel.name, order.place);
  }
  if (!draft.warns) return done;

  const { game } = draft;
  game.vessels.forEach((vessel, index) => {
    // A ship's new card can change the warnings on the cards of what it releases.
    const freed =
      vessel.ship && places.has(vessel.ship) && draft.vessel(vessel.ship).card?.release?.includes(vessel.name);
    const changed = freed || vessel !== before.vessels[index];
    if (!changed || !vessel.card || (audience !== CONTROL && vessel.team !== audience)) return;
    draft.warn(cardWarnings(game, vessel, vessel.card), places.get(vessel.name));
  });
  return done;
}
