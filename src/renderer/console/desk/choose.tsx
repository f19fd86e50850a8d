import type { ComponentProps } from 'react';
import type { Game } from '../../../shared/game/game';
import { vesselsOf } from '../../../shared/vessels/fleet';
import type { Vessel } from '../../../shared/vessels/vessel';

type ChooseProps = Omit<ComponentProps<'select'>, 'onChange'> & {
  onChange: (value: string) => void;
  /** The words for choosing nothing, if that is allowed. */
  none?: string;
};

/** A native list, since typing a few letters finds a name in it. */
export function Choose({ names, onChange, none, children, ...select }: ChooseProps & { names?: readonly string[] }) {
  return (
    <select {...select} onChange={(event) => onChange(event.target.value)}>
      {none && <option value="">{none}</option>}
      {names?.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
      {children}
    </select>
  );
}

export function ChooseVessel({
  game,
  only = () => true,
  ...choose
}: ChooseProps & { game: Game; only?: (vessel: Vessel) => boolean }) {
  return (
    <Choose {...choose}>
      {game.teams.map((team) => (
        <optgroup key={team.name} label={team.name}>
          {vesselsOf(game, team.name)
            .filter(only)
            .map(({ name, status }) => (
              <option key={name} value={name}>
                {status === 'active' ? name : `${name} (${status})`}
              </option>
            ))}
        </optgroup>
      ))}
    </Choose>
  );
}

/** From the given turn back to the first. */
export const turnsBackFrom = (turn: number): string[] => Array.from({ length: turn }, (_, back) => String(turn - back));
