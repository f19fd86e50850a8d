import type { Shout } from '../../../../shared/control/room/room';
import type { Game } from '../../../../shared/model/game/game';
import type { Declaration } from '../../../../shared/model/orders/card';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { inPlay } from '../../../../shared/model/vessels/vessel';
import { Key } from '../../../ui/key';
import { BlastPreview } from './blast-preview';
import { Dismiss } from './declaration-form';

interface ConfirmationProps {
  game: Game;
  shout: Shout;
  declaration: Declaration;
  declare: (declaration: Declaration) => void;
}

/** For a shout that came from a station or a post with its questions already answered. */
export function Confirmation({ game, shout, declaration, declare }: ConfirmationProps) {
  const vessel = findVessel(game, declaration.vessel);
  return (
    <>
      <p className="desk-declared">
        {declaration.vessel}:{' '}
        {declaration.type === 'fire'
          ? `FIRE LASER! at ${declaration.target}, with ${declaration.energy ?? 'the least'} energy`
          : 'DETONATE!'}
      </p>
      {declaration.type === 'detonate' && vessel && inPlay(vessel) && <BlastPreview game={game} torpedo={vessel} />}
      <div className="row">
        <button className="primary" data-first onClick={() => declare(declaration)}>
          Confirm <Key>Enter</Key>
        </button>
        <Dismiss shout={shout} />
      </div>
    </>
  );
}
