import { editedShips, refittedShips } from '../../../shared/authoring/designs/edited-ships';
import type { RefitPlan } from '../../../shared/authoring/designs/refit-plan';
import { listed } from '../../../shared/base/text/words';
import { checkProposal } from '../../../shared/team/station/proposals';
import { usePressGuard } from '../../ui/press-guard';
import { NotReady } from './hand-in';
import { useChoice, useOnItsWay, useStation } from './use-station';

/** This device's plans for a campaign's refit, by the ships' names. */
export function useRefitPlans() {
  const [plans = {}, save] = useChoice<Record<string, RefitPlan>>('refits');
  const plan = (ship: string, planned: RefitPlan | undefined) => {
    const { [ship]: _earlier, ...others } = plans;
    save(planned ? { ...others, [ship]: planned } : others);
  };
  return [plans, plan] as const;
}

/** The foot of every page in the design stage. It names what the team will fly, since a sketch is not yet a ship. */
export function DesignReady() {
  const { view, link, standing, awaited, designs: sketches = [] } = useStation();
  const { handedIn } = standing;
  const onItsWay = useOnItsWay('hand-in', 'propose');
  const [plans] = useRefitPlans();
  const edited = view.allowance ? refittedShips(view, plans) : editedShips(view, sketches);
  const isLegal = edited.every((ship) => checkProposal(view, ship.vessel, ship).ok);
  const changes = `Your changes to ${listed(edited.map(({ vessel }) => vessel))}`;
  const flown = view.vessels.flatMap(({ kind, design }) => (kind === 'ship' ? design : []));
  const waiting = awaited ? `Waiting for ${awaited}.` : 'Turn 1 opens when every team is ready.';
  const ready = () => !handedIn && link.send({ type: 'hand-in' });
  const handInChanges = () => {
    for (const ship of edited) link.send({ type: 'propose', ...ship });
    ready();
  };
  return (
    <div className="station-hand-in station-design-ready row wrap" {...usePressGuard(`${handedIn} ${edited.length}`)}>
      <p role="status" className={`grow ${handedIn && edited.length === 0 ? 'good' : 'warn'}`}>
        {edited.length > 0
          ? `${changes} ${isLegal ? 'are not handed in.' : 'are not legal, and will not fly.'}`
          : `You will fly ${listed(flown)}. ${handedIn ? waiting : ''}`}
      </p>
      <div className="row">
        {handedIn && <NotReady />}
        {!handedIn && edited.length > 0 && (
          <button disabled={onItsWay} onClick={ready}>
            Ready without them
          </button>
        )}
        <button
          className="primary"
          disabled={onItsWay || !isLegal || (handedIn && edited.length === 0)}
          onClick={handInChanges}
        >
          {edited.length > 0 ? 'Hand them in' : 'Ready'}
        </button>
      </div>
    </div>
  );
}
