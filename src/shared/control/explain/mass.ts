import { sum } from '../../base/core/lists';
import { speedText } from '../../base/space/notation';
import type { Game } from '../../model/game/game';
import { accelerations, fittingsOf, partLabels, partMass, rowOf, thrusterValue } from '../../model/vessels/figures';
import { aboard, massOf } from '../../model/vessels/fleet';
import type { Vessel } from '../../model/vessels/vessel';
import { helmOf } from '../../movement/helm/helms';
import type { ExplainContext, Working } from './working';

function massWorking(game: Game, vessel: Vessel): Working {
  const { rules } = game;
  const labels = partLabels(vessel);
  const parts = vessel.parts.map((part, index) => ({
    what: labels[index] ?? part.part,
    how: [part.armored && 'armored', part.state !== 'working' && part.state].filter(Boolean).join(', '),
    value: partMass(rowOf(part, rules), part.armored, rules),
  }));
  const carried = aboard(game, vessel.name);
  const load = carried.map((each) => ({ what: each.name, how: 'carried', value: massOf(game, each) }));
  return {
    title: `Mass of ${vessel.name}`,
    lines: [...parts, ...load, { what: 'Mass', value: massOf(game, vessel), total: true }],
    notes: vessel.parts.some(({ state }) => state === 'wrecked') ? ['A wrecked part keeps its mass.'] : [],
  };
}

function handlingWorking(game: Game, vessel: Vessel): Working {
  const mass = massOf(game, vessel);
  const { working, thrusts } = fittingsOf(vessel, game.rules);
  const burns = accelerations(thrusts, mass);
  const how = `turning ${sum(working, (part) => part.turning)} ÷ mass ${mass}, rounded down`;
  const turn = { what: 'Thruster value', how, value: `T${thrusterValue(working, mass)}`, total: true };
  const burn = {
    what: `Burn for 1 to ${burns.length} energy`,
    how: 'thrust × energy ÷ mass, rounded down',
    value: burns.map(speedText).join(' '),
  };
  return { title: `What ${vessel.name} can do at that mass`, lines: burns.length > 0 ? [turn, burn] : [turn] };
}

export function explainMass({ game }: ExplainContext, vessel: Vessel): Working[] {
  const mass = massWorking(game, vessel);
  return helmOf(vessel, game.rules).onClockFace ? [mass] : [mass, handlingWorking(game, vessel)];
}
