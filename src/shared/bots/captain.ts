import type { CardOrder, Declaration } from '../orders/card';
import type { Captain } from '../scenario/scenario';
import type { TeamView } from '../view/team-view';
import { proposeCards } from './cards';
import { proposeDeclarations } from './gunnery';
import { remember, type Memory } from './memory';
import { situationOf, type Proposal } from './situation';

/** Whoever plays a team. It is given that team's views and nothing else, so it cannot cheat. */
export interface Player {
  /** Shows it a view: each new sheet, and the same turn's again once weapons have changed it. */
  see(view: TeamView): void;
  declarations(): readonly Proposal<Declaration>[];
  cards(): readonly Proposal<CardOrder>[];
}

/** The captain that suits a team's objectives, for a team that the scenario gives none. */
function naturalCaptain({ objectives }: Pick<TeamView, 'objectives'>): Captain {
  if (objectives.some((objective) => 'reach' in objective)) return 'raider';
  return objectives.some((objective) => 'holdUntil' in objective) ? 'picket' : 'hunter';
}

export function captainPlayer(captain?: Captain): Player {
  let memory: Memory | undefined;
  let situation: ReturnType<typeof situationOf> | undefined;
  return {
    see(view) {
      memory = remember(view, memory);
      situation = situationOf(view, captain ?? naturalCaptain(view), memory);
    },
    declarations: () => (situation ? proposeDeclarations(situation) : []),
    cards: () => (situation ? proposeCards(situation) : []),
  };
}
