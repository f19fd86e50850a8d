import { bodiesOf, impactAhead } from '../../base/space/bodies';
import type { CardOrder, Declaration } from '../../model/orders/card';
import type { Strength } from '../../model/rules/rules';
import type { Captain } from '../../model/scenario/scenario';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { dronesAndTorpedoesOf } from '../../model/vessels/fleet';
import { droneCard, shipCards } from './cards';
import { cruise } from './course';
import { coverCard, isUnderCover } from './cover';
import { isErrand } from './goals';
import { proposeDeclarations } from './gunnery';
import { MEMORY_TURNS, remember } from './memory';
import { merchantCard } from './merchant';
import { afterShots, situationOf, type DraftedOrder, type Situation } from './situation';
import { SALVO, torpedoCard } from './torpedoes';
import { veteranShipCards } from './veteran-cards';
import { veteranDroneCard } from './veteran-drones';
import { veteranDeclarations } from './veteran-fire';

/** A computer player is given its team's views and nothing else, so it cannot cheat. */
export interface ComputerPlayer {
  /** This is called with each new sheet, and again in the same turn if weapons change the view. */
  see(view: TeamView): void;
  declarations(): readonly DraftedOrder<Declaration>[];
  /** The `waiting` shots are its own, and will be resolved only once the cards are in. */
  cards(waiting?: readonly Declaration[]): readonly DraftedOrder<CardOrder>[];
}

const isTorpedoBoat = (view: TeamView, ship: OwnVessel): boolean =>
  dronesAndTorpedoesOf(view, ship.name).filter(({ kind }) => kind === 'torpedo').length > SALVO;

export function naturalCaptain(view: TeamView): Captain {
  if (view.neutral) return 'merchant';
  if (view.objectives.some((objective) => isErrand(view, objective))) return 'raider';
  if (!view.objectives.some((objective) => 'holdUntil' in objective)) return 'hunter';
  return view.vessels.some((ship) => isTorpedoBoat(view, ship)) ? 'lurker' : 'picket';
}

interface Tactics {
  declarations(situation: Situation): DraftedOrder<Declaration>[];
  ship(situation: Situation, ship: OwnVessel): DraftedOrder<CardOrder>[];
  drone(situation: Situation, drone: OwnVessel): DraftedOrder<CardOrder>;
  torpedo(situation: Situation, torpedo: OwnVessel): DraftedOrder<CardOrder> | undefined;
}

function cardsFor(tactics: Tactics, situation: Situation, vessel: OwnVessel): DraftedOrder<CardOrder>[] {
  if (situation.captain === 'merchant') return [merchantCard(vessel)];
  const drafted = isUnderCover(situation, vessel)
    ? [coverCard(situation, vessel)]
    : [tactics[vessel.kind](situation, vessel) ?? []].flat();
  // An intent that was left standing would steer whenever the captain chose to coast.
  return drafted.map(({ order, why }) => {
    const stands = order.vessel === vessel.name && vessel.navigation;
    return { order: stands ? { ...order, card: { ...order.card, intent: 'off' } } : order, why };
  });
}

const cardsBy = (tactics: Tactics, situation: Situation): DraftedOrder<CardOrder>[] =>
  situation.able.flatMap((vessel) => cardsFor(tactics, situation, vessel));

/** A vessel that would hit a body within three moves keeps enough energy for a full burn. */
function savingToSwerve(view: TeamView, own: OwnVessel): OwnVessel {
  const impact = impactAhead(bodiesOf(view), own.position, own.velocity);
  if (!impact || impact.moves >= 3) return own;
  return { ...own, energyForLasers: Math.max(0, own.energyForLasers - own.acceleration.length) };
}

function declarationsBy(tactics: Tactics, situation: Situation): DraftedOrder<Declaration>[] {
  if (situation.captain === 'merchant') return [];
  const able = situation.able.filter((own) => !isUnderCover(situation, own));
  return tactics.declarations({ ...situation, able: able.map((own) => savingToSwerve(situation.view, own)) });
}

/** A cadet declares one weapon a turn, and never overcharges a laser. */
function cadetDeclarations(situation: Situation): DraftedOrder<Declaration>[] {
  if (situation.view.news.some(({ type, turn }) => type === 'shot' && turn === situation.view.turn)) return [];
  return proposeDeclarations(situation)
    .slice(0, 1)
    .map(({ order, why }) => ({ order: order.type === 'fire' ? { ...order, energy: undefined } : order, why }));
}

/** In laser reaches a turn. It leaves a newcomer the time to catch a raider. */
const CADET_SPEED = 0.27;

const TACTICS: Readonly<Record<Strength, Tactics>> = {
  cadet: {
    declarations: cadetDeclarations,
    ship: (situation, ship) => shipCards(situation, ship, 1, cruise(situation, ship, CADET_SPEED)),
    drone: droneCard,
    torpedo: torpedoCard,
  },
  regular: { declarations: proposeDeclarations, ship: shipCards, drone: droneCard, torpedo: torpedoCard },
  veteran: {
    declarations: veteranDeclarations,
    ship: veteranShipCards,
    drone: veteranDroneCard,
    // A torpedo that is under way has nothing better to do than to run at a reckoned position.
    torpedo: (situation, torpedo) => torpedoCard(situation, torpedo, undefined, MEMORY_TURNS),
  },
};

/** Its strength is the game's, unless one is given. */
export function captainPlayer(captain?: Captain, strength?: Strength): ComputerPlayer {
  let seen: Pick<Situation, 'view' | 'captain' | 'memory'> | undefined;
  let situation: Situation | undefined;
  function ask<T>(draft: (tactics: Tactics, situation: Situation) => T[]): T[] {
    if (!seen) return [];
    // Most sheets are only recalled, so a situation is worked out when it is asked about.
    situation ??= situationOf(seen.view, seen.captain, seen.memory);
    return draft(TACTICS[strength ?? seen.view.rules.captains], situation);
  }
  return {
    see(view) {
      captain ??= naturalCaptain(view);
      seen = { view, captain, memory: remember(view, seen?.memory) };
      situation = undefined;
    },
    declarations: () => ask(declarationsBy),
    cards: (waiting = []) => ask((tactics, now) => cardsBy(tactics, afterShots(now, waiting))),
  };
}
