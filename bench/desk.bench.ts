import { ok, present } from '../src/shared/base/core/result';
import { planAmendment } from '../src/shared/control/amend/amendment';
import { apply } from '../src/shared/engine/apply';
import type { PastCommand } from '../src/shared/model/game/history';
import { targetsOf, weaponsOf } from '../src/shared/team/station/weapons';
import { viewFor } from '../src/shared/view/view-for';
import { eventGame, eventOrders, must } from '../test/support/games';
import { medianTime, type Measure } from './measure';

function amendTime(turnsBack: number): Promise<number> {
  const opened = eventGame({ turns: 2 });
  const commands: PastCommand[] = [];
  let game = opened;
  for (let turn = 0; turn < turnsBack; turn++) {
    for (const command of [eventOrders(game), { type: 'resolve' } as const]) {
      commands.push({ turn: game.turn, command });
      game = must(apply(game, command)).game;
    }
  }
  const correction = ok([{ type: 'card', vessel: 'Lance 1', card: { thrust: { burn: 2 } } } as const]);
  const played = { game, commands, opening: () => opened, eventsSince: () => [] };
  return medianTime(5, () => must(planAmendment(played, opened.turn, () => correction)));
}

export default async function desk(): Promise<Measure[]> {
  const game = eventGame({ turns: 2 });
  const offer = () => {
    const view = viewFor(game, 'Team 1');
    return targetsOf(view, present(weaponsOf(view)[0], 'weapon').vessel);
  };
  return [
    { name: "Desk: a team's weapons and targets, 150 vessels", value: await medianTime(21, offer), unit: 'ms' },
    { name: 'Amend: what changes from 2 turns back, 150 vessels', value: await amendTime(2), unit: 'ms' },
    { name: 'Amend: what changes from 20 turns back, 150 vessels', value: await amendTime(20), unit: 'ms' },
  ];
}
