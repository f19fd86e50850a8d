import type { FilledShout } from '../../../../shared/control/room/order-of-fire';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { inPlay } from '../../../../shared/model/vessels/vessel';
import { Key } from '../../../ui/key';
import { BlastPreview } from './blast-preview';
import { DismissButton, type DeclarationFormProps } from './declaration-form';
import { allOf, VolleyList } from './volley-list';

interface ConfirmationProps extends Pick<DeclarationFormProps, 'game' | 'declare'> {
  volley: readonly FilledShout[];
}

/** Shouts from a station, a post or a captain come with their declarations filled in, so Control only confirms them. */
export function Confirmation({ game, volley, declare }: ConfirmationProps) {
  const declarations = volley.map(({ declaration }) => declaration);
  const torpedo = findVessel(game, declarations.find(({ type }) => type === 'detonate')?.vessel ?? '');
  const [first] = volley;
  const several = volley.length > 1;
  return (
    <>
      <VolleyList declarations={declarations} />
      {torpedo && inPlay(torpedo) && <BlastPreview game={game} torpedo={torpedo} />}
      <div className="row">
        <button className="primary" data-first onClick={() => declare(declarations)}>
          {several ? `Confirm ${allOf(volley.length)}` : 'Confirm'} <Key>Enter</Key>
        </button>
        {first && <DismissButton shout={first} label={several ? 'Dismiss the first' : undefined} />}
      </div>
    </>
  );
}
