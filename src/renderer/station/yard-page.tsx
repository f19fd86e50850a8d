import { useMemo } from 'react';
import { designAndLoad } from '../../shared/authoring/designs/refit';
import type { Allowance } from '../../shared/model/scenario/campaign';
import { rulesForTeams } from '../../shared/movement/vessels/allowed-systems';
import { replacementText } from '../../shared/team/sheet/campaign-record';
import { checkProposal } from '../../shared/team/station/proposals';
import type { Proposal } from '../../shared/team/station/workspace';
import { RefitYard } from '../shipyard/refit-yard';
import { Shipyard } from '../shipyard/shipyard';
import { SelectField } from '../ui/field';
import { useRefitPlans } from './common/design-ready';
import { useChoice, useStation } from './common/use-station';

const STATES: Record<Proposal['state'], { tone: string; word: string }> = {
  waiting: { tone: 'warn', word: 'with Control' },
  approved: { tone: 'good', word: 'approved' },
  returned: { tone: 'danger', word: 'sent back' },
};

function Refit({ allowance, vessel }: { allowance: Allowance; vessel: string }) {
  const { view, link } = useStation();
  const [plans, plan] = useRefitPlans();
  const ship = allowance.ships.find(({ name }) => name === vessel);
  if (!ship) return <p>{replacementText(allowance, vessel)}</p>;
  return (
    <RefitYard
      {...{ view, allowance, ship }}
      plan={plans[vessel]}
      onChange={(changed) => plan(vessel, changed)}
      action="Hand in the refit"
      onHandIn={(wanted) => link.send({ type: 'propose', vessel, ...wanted })}
    />
  );
}

/** Each officer sketches on their own device. What is handed in is the whole team's. */
export default function YardPage() {
  const { view, bridge: workspace, link, designs = view.designs } = useStation();
  const ships = view.vessels.filter(({ kind }) => kind === 'ship').map(({ name }) => name);
  const rules = useMemo(() => rulesForTeams(view), [view]);
  const [chosen, setVessel] = useChoice<string>('ship to design');
  const vessel = ships.find((name) => name === chosen) ?? ships[0] ?? '';

  return (
    <div className="station-page station-yard stack">
      {ships.length > 1 && <SelectField label="Ship to design" names={ships} value={vessel} onChange={setVessel} />}
      <div role="status" className="stack">
        {workspace.proposals.map(({ vessel, designs: [design], state, remark }) => (
          <p key={vessel}>
            {design?.name} for {vessel}: <span className={`badge ${STATES[state].tone}`}>{STATES[state].word}</span>{' '}
            {remark}
          </p>
        ))}
      </div>
      {view.allowance ? (
        <Refit allowance={view.allowance} vessel={vessel} />
      ) : (
        <Shipyard
          designSet={{ ...view, rules, designs }}
          onChange={(changed) => link.saveDraft({ designs: changed })}
          actions={(design) => {
            const proposed = designAndLoad(design, designs);
            return (
              <button
                className="primary"
                disabled={!checkProposal(view, vessel, { designs: proposed }).ok}
                onClick={() => link.send({ type: 'propose', vessel, designs: proposed })}
              >
                <span className="clip">Hand in for {vessel}</span>
              </button>
            );
          }}
        />
      )}
    </div>
  );
}
