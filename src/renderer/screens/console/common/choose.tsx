import { fromTo } from '../../../../shared/base/core/lists';
import { namesOf } from '../../../../shared/base/core/names';
import type { Game } from '../../../../shared/model/game/game';
import { vesselsOf } from '../../../../shared/model/vessels/fleet';
import type { Vessel } from '../../../../shared/model/vessels/vessel';
import { OptionGroup, type Option } from '../../../ui/choose';

export const teamNames = ({ teams }: Game): string[] => namesOf(teams);

export const turnsBackFrom = (latest: number): string[] => fromTo(1, latest).reverse().map(String);

const vesselOption = ({ name, status }: Vessel): Option => (status === 'active' ? name : [name, `${name} (${status})`]);

export const VesselOptions = ({ game, only = () => true }: { game: Game; only?: (vessel: Vessel) => boolean }) =>
  teamNames(game).map((team) => (
    <OptionGroup key={team} label={team} names={vesselsOf(game, team).filter(only).map(vesselOption)} />
  ));
