import type { ReactNode } from 'react';
import { distinct } from '../../../../shared/base/core/lists';
import { counted } from '../../../../shared/base/text/words';
import { joinAddress } from '../../../../shared/team/station/setup';
import { ask } from '../../../api/api';
import { Choose } from '../../../ui/choose';
import { usePressGuard } from '../../../ui/press-guard';
import { TableHead } from '../../../ui/table-head';
import { TeamTag } from '../../../ui/team-tag';
import { DialogButton } from '../common/dialog-button';
import { printPages } from '../print/print';
import { Network } from './network';
import { QrCode } from './qr-code';
import { stationsApi, type FetchedOverview, type StationsPageProps } from './use-overview';

type TeamRow = FetchedOverview['teams'][number];

const printSlips = (team?: string) => printPages({ kind: 'station-slips', teams: team ? [team] : undefined });

function Cards({ team: { typing, handedIn } }: { team: TeamRow }) {
  if (typing) return <span className="badge warn">{handedIn ? 'changing them' : 'typing'}</span>;
  return handedIn && <span className="badge good">handed in</span>;
}

const ShowSlip = ({ team, origin }: { team: TeamRow; origin: string }) => (
  <DialogButton className="quiet" label="Show" title={`${team.name}'s slip`} size="small">
    <div className="stack stations-slip">
      <QrCode text={joinAddress(origin, team.code)} label={`QR code for ${team.name}`} />
      <code>{joinAddress(origin)}</code>
      <code className="stations-code">{team.code}</code>
    </div>
  </DialogButton>
);

/** Revoke appears where Issue was. */
const SlipButtons = ({ code, children }: { code?: string; children: ReactNode }) => (
  <td className="num" {...usePressGuard(code)}>
    {children}
  </td>
);

export function SlipsPage({ overview, change }: StationsPageProps) {
  const { teams, origin, selfResolving } = overview;
  const issue = (team?: string) => change(ask(stationsApi.issue.$post({ json: { team } })));
  const anyIssued = teams.some(({ code }) => code);

  return (
    <div className="stack">
      <Network overview={overview} change={change} />
      <div className="row wrap">
        <button
          className={anyIssued ? '' : 'primary'}
          disabled={teams.every(({ code }) => code)}
          onClick={() => issue()}
        >
          Issue slips
        </button>
        <button disabled={!anyIssued} onClick={() => void printSlips()}>
          Print all
        </button>
        {anyIssued && (
          <a className="button" href="/api/stations/slips.pdf" download>
            Save as PDF
          </a>
        )}
        <span className="grow" />
        <label className="row">
          Their declarations
          <Choose
            names={[
              ['false', 'wait for Control to confirm'],
              ['true', 'resolve by themselves'],
            ]}
            value={String(selfResolving)}
            onChange={(on) => change(ask(stationsApi.settings.$post({ json: { selfResolving: on === 'true' } })))}
          />
        </label>
      </div>
      <table>
        <TableHead words={['Team', 'Code', 'Connected', 'Cards']} figures={['Slip']} />
        <tbody>
          {teams.map((team) => (
            <tr key={team.name}>
              <th scope="row">
                <TeamTag team={team} />
              </th>
              <td>{team.code ? <code>{team.code}</code> : <span className="muted">on paper</span>}</td>
              <td>
                {team.connected.length > 0 && (
                  <span className="badge good">{counted(team.connected.length, 'station')}</span>
                )}{' '}
                <span className="muted">{distinct(team.connected).join(', ') || (team.code && 'nobody')}</span>
              </td>
              <td>
                <Cards team={team} />
              </td>
              <SlipButtons code={team.code}>
                {team.code ? (
                  <>
                    <ShowSlip team={team} origin={origin} />
                    <button className="quiet" onClick={() => void printSlips(team.name)}>
                      Print
                    </button>
                    <button
                      className="quiet"
                      onClick={() => change(ask(stationsApi.revoke.$post({ json: { team: team.name } })))}
                    >
                      Revoke
                    </button>
                  </>
                ) : (
                  <button className="quiet" onClick={() => issue(team.name)}>
                    Issue
                  </button>
                )}
              </SlipButtons>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
