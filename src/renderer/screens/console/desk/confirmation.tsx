import type { Declaration } from '../../../../shared/model/orders/card';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { inPlay } from '../../../../shared/model/vessels/vessel';
import { Key } from '../../../ui/key';
import { BlastPreview } from './blast-preview';
import { DismissButton, type DeclarationFormProps } from './declaration-form';

/** A shout from a station or a post comes with its declaration filled in, so Control only confirms it. */
type ConfirmationProps = DeclarationFormProps & { declaration: Declaration };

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
        <DismissButton shout={shout} />
      </div>
    </>
  );
}
