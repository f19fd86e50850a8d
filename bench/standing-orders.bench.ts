import { add } from '../src/shared/base/space/vector';
import { apply } from '../src/shared/engine/apply';
import type { Game } from '../src/shared/model/game/game';
import type { Order } from '../src/shared/model/orders/card';
import type { HouseRules } from '../src/shared/model/rules/rules';
import { eventGame, eventOrders, must } from '../test/support/games';
import { medianTime, type Measure } from './measure';

/** Sets neighbouring teams flying at each other, so that contacts cross into range all through the move. */
function closingIn(game: Game): Game {
  const vessels = game.vessels.map((vessel) => {
    const eastward = game.teams.findIndex(({ name }) => name === vessel.team) % 2 === 0 ? 60 : -60;
    return { ...vessel, velocity: add(vessel.velocity, [eastward, 0, 0]) };
  });
  return { ...game, vessels };
}

/** Every ship guards and every torpedo is fused, at ranges that set many of them off. */
async function resolveArmed(impulses: HouseRules['impulses']): Promise<Measure[]> {
  const opened = closingIn(eventGame({ turns: 3, rules: { impulses } }));
  const orders = opened.vessels.flatMap(({ name: vessel, kind }): Order[] =>
    kind === 'drone'
      ? []
      : [{ type: 'card', vessel, card: kind === 'ship' ? { guard: { range: 100 } } : { fuse: { range: 60 } } }],
  );
  const carded = must(apply(opened, eventOrders(opened))).game;
  const { game } = must(apply(carded, { type: 'orders', orders }));
  const resolve = () => must(apply(game, { type: 'resolve' }));
  const fired = resolve().events.filter(({ type }) => type === 'shot' || type === 'blast').length;
  const time = typeof impulses === 'number' ? `${impulses} impulses` : 'continuous time';
  return [
    {
      name: `Resolve 150 vessels with standing orders, ${time}`,
      value: await medianTime(15, resolve),
      unit: 'ms',
      limit: 50,
    },
    { name: `Shots and blasts in that turn, ${time}`, value: fired, unit: '', least: 10 },
  ];
}

export default async (): Promise<Measure[]> => [...(await resolveArmed('continuous')), ...(await resolveArmed(32))];
