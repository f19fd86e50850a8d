import { findNamed } from '../../../../shared/base/core/names';
import type { Game } from '../../../../shared/model/game/game';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { useSelection } from '../common/selection';

export function teamInView(game: Game): string {
  const { team, vessel } = useSelection.getState();
  const name = team ?? findVessel(game, vessel ?? '')?.team ?? '';
  return (findNamed(game.teams, name) ?? game.teams[0])?.name ?? '';
}
