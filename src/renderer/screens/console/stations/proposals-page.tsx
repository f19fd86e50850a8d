import { partsText } from '../../../../shared/authoring/designs/bill';
import type { Game } from '../../../../shared/model/game/game';
import { designFigures } from '../../../../shared/model/vessels/design';
import { billText, refitBill } from '../../../../shared/movement/vessels/refit-bill';
import { STATION_LIMITS } from '../../../../shared/team/station/limits';
import type { Proposal } from '../../../../shared/team/station/workspace';
import { ask } from '../../../api/api';
import { usePressGuard } from '../../../ui/press-guard';
import { TeamTag } from '../../../ui/team-tag';
import { useDraft } from '../common/draft';
import { stationsApi, type FetchedOverview, type StationsPageProps } from './use-overview';

interface ProposalProps extends Pick<StationsPageProps, 'change'> {
  game: Game;
  team: FetchedOverview['teams'][number];
  proposal: Proposal;
}

function ProposalCard({ game, team, proposal, change }: ProposalProps) {
  const { vessel, designs, state } = proposal;
  const arrived = game.teams.flatMap(({ allowance }) => allowance?.ships ?? []).find(({ name }) => name === vessel);
  const [remark = '', setRemark] = useDraft<string>(`remark on ${vessel}`);
  async function rule(approved: boolean) {
    const json = { team: team.name, vessel, designs, approved, remark };
    if (await change(ask(stationsApi.ruling.$post({ json })))) setRemark(undefined);
  }
  return (
    <section className="card stack" aria-label={vessel}>
      <div className="row">
        <TeamTag team={team} />
        <h3 className="grow">{vessel}</h3>
        {state !== 'waiting' && <span className={`badge ${state === 'approved' ? 'good' : ''}`}>{state}</span>}
      </div>
      {designs.map((design) => {
        const { cost, mass, thrusterValue } = designFigures(design, {
          ...game,
          designs: [...designs, ...game.designs],
        });
        return (
          <p key={design.name} className="stations-words">
            <strong>{design.name}</strong> ({cost} points, mass {mass}, T{thrusterValue}): {partsText(design)}
          </p>
        );
      })}
      {arrived && <p>The refit: {billText(refitBill(arrived, proposal, game)) || 'nothing to pay'}.</p>}
      {state === 'waiting' && (
        <div className="row">
          <input
            className="grow"
            aria-label="Remark"
            placeholder="A remark for the team, if you like"
            maxLength={STATION_LIMITS.messageLength}
            value={remark}
            onChange={(event) => setRemark(event.target.value)}
          />
          <button onClick={() => void rule(false)}>Send back</button>
          <button className="primary" onClick={() => void rule(true)}>
            Approve
          </button>
        </div>
      )}
    </section>
  );
}

export function ProposalsPage({ game, overview: { teams, yardOpen }, change }: StationsPageProps & { game: Game }) {
  const ownBudgets = game.teams.flatMap(({ name, bot, budget }) =>
    budget === undefined || bot ? [] : `${name} ${budget}`,
  );
  // A ruling moves the next design up, and a team may replace its design at any moment.
  const guard = usePressGuard(JSON.stringify([yardOpen, teams.map(({ proposals }) => proposals)]));
  return (
    <div className="stack" {...guard}>
      <div className="row">
        <button
          aria-pressed={yardOpen}
          disabled={game.turn > 1}
          onClick={() => change(ask(stationsApi.settings.$post({ json: { yardOpen: !yardOpen } })))}
        >
          Shipyard: {yardOpen ? 'open' : 'closed'}
        </button>
        <p className="muted">
          {game.turn > 1
            ? 'It closed when turn 1 was resolved.'
            : `While it is open, teams design their ships at their stations, for up to ${game.budget} points each${ownBudgets.length > 0 ? ` (${ownBudgets.join(', ')})` : ''}.`}
        </p>
      </div>
      {teams.flatMap((team) =>
        team.proposals.map((proposal) => (
          <ProposalCard key={proposal.vessel} game={game} team={team} proposal={proposal} change={change} />
        )),
      )}
    </div>
  );
}
