import type { CardOrder, Declaration } from '../../model/orders/card';
import type { Captain } from '../../model/scenario/scenario';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { dronesAndTorpedoesOf } from '../../model/vessels/fleet';
import { proposeCards } from './cards';
import { proposeDeclarations } from './gunnery';
import { remember, type Memory } from './memory';
import { situationOf, type DraftedOrder, type Situation } from './situation';
import { SALVO } from './torpedoes';

/** A computer player is given its team's views and nothing else, so it cannot cheat. */
export interface ComputerPlayer {
  /** This is called with each new sheet, and again in the same turn if weapons change the view. */
  see(view: TeamView): void;
  declarations(): readonly DraftedOrder<Declaration>[];
  cards(): readonly DraftedOrder<CardOrder>[];
}

const isTorpedoBoat = (view: TeamView, ship: OwnVessel): boolean =>
  dronesAndTorpedoesOf(view, ship.name).filter(({ kind }) => kind === 'torpedo').length > SALVO;

function naturalCaptain(view: TeamView): Captain {
  if (view.objectives.some((objective) => 'reach' in objective)) return 'raider';
  if (!view.objectives.some((objective) => 'holdUntil' in objective)) return 'hunter';
  return view.vessels.some((ship) => isTorpedoBoat(view, ship)) ? 'lurker' : 'picket';
}

export function captainPlayer(captain?: Captain): ComputerPlayer {
  let memory: Memory | undefined;
  let situation: Situation | undefined;
  return {
    see(view) {
      memory = remember(view, memory);
      captain ??= naturalCaptain(view);
      situation = situationOf(view, captain, memory);
    },
    declarations: () => (situation ? proposeDeclarations(situation) : []),
    cards: () => (situation ? proposeCards(situation) : []),
  };
}
