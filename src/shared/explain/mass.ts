import { partLabels } from '../overrule/look-up';
import { speedText } from '../space/notation';
import { sum } from '../space/rounding';
import { accelerations, fittingsOf, partMass, rowOf, thrusterValue } from '../vessels/figures';
import { aboard, massOf } from '../vessels/fleet';
import type { Vessel } from '../vessels/vessel';
import type { Evidence, Working } from './working';

export function explainMass({ game }: Evidence, vessel: Vessel): Working[] {
  const { rules } = game;
  const { name } = vessel;
  const mass = massOf(game, vessel);
  const { working, thrusts, system } = fittingsOf(vessel, rules);
  const labels = partLabels(vessel);
  const turning = sum(working, (part) => part.turning);
  const burns = accelerations(thrusts, mass);
  const workings = [
    {
      title: `Mass of ${name}`,
      lines: [
        ...vessel.parts.map((part, index) => ({
          what: labels[index] ?? part.part,
          how: [part.armored && 'armored', part.state !== 'working' && part.state].filter(Boolean).join(', '),
          value: partMass(rowOf(part, rules), part.armored, rules),
        })),
        ...aboard(game, name).map((carried) => ({ what: carried.name, how: 'carried', value: massOf(game, carried) })),
        { what: 'Mass', value: mass, total: true },
      ],
      notes: vessel.parts.some(({ state }) => state === 'wrecked') ? ['A wrecked part keeps its mass.'] : [],
    },
    {
      title: `What ${name} can do at that mass`,
      lines: [
        {
          what: 'Thruster value',
          how: `turning ${turning} ÷ mass ${mass}, rounded down`,
          value: `T${thrusterValue(working, mass)}`,
          total: true,
        },
        ...(burns.length > 0
          ? [
              {
                what: `Burn for 1 to ${burns.length} energy`,
                how: 'thrust × energy ÷ mass, rounded down',
                value: burns.map(speedText).join(' '),
              },
            ]
          : []),
      ],
    },
  ];
  // A clock-face drive turns and pushes a ship whatever its mass.
  return system ? workings.slice(0, 1) : workings;
}
