import { useState } from 'react';
import { counted } from '../../../../shared/base/text/words';
import { joinAddress } from '../../../../shared/team/station/setup';
import { ask } from '../../../api/api';
import { useHostState } from '../../../control/live';
import { copy } from '../../../ui/copy';
import { Dialog } from '../../../ui/dialog';
import { keptStore } from '../../../ui/kept-store';
import { Menu } from '../../../ui/menu';
import { usePressGuard } from '../../../ui/press-guard';
import { TeamTag } from '../../../ui/team-tag';
import { toast } from '../../../ui/toast';
import { QrCode } from '../stations/qr-code';
import { autoApi, stationsApi, type FetchedOverview, type StationsPageProps } from '../stations/use-overview';

/** Once the host has opened one team's station, no other is offered in that game. */
const useOwnTeams = keptStore<Partial<Record<string, string>>>('contact-red-own-team', {});

interface SeatProps extends Pick<StationsPageProps, 'change'> {
  team: FetchedOverview['teams'][number];
  seat: FetchedOverview['projection']['teams'][number];
}

function Seat({ team, seat: { cards, away }, change }: SeatProps) {
  const { name, code, link, publicLink, connected, joined } = team;
  const { path = '', sealed } = useHostState() ?? {};
  const own = useOwnTeams((teams) => teams[path]);
  const [shown, setShown] = useState<boolean>();
  const [asking, setAsking] = useState(false);
  const guard = usePressGuard(`${code} ${joined} ${away}`);
  const address = publicLink ?? link;
  // A code that has done its work stays covered, so that no rival scans it.
  const isShown = shown ?? !joined;
  const isRivals = sealed && joined && own !== name;
  const json = { team: name };
  const issue = () => change(ask(stationsApi.issue.$post({ json })));
  const copyLink = () => address && copy(address) && toast(`${name}'s link is copied. Send it to that team alone.`);
  const show = () => (isRivals ? setAsking(true) : setShown(true));
  async function showAndTell() {
    setAsking(false);
    setShown(await change(ask(autoApi['show-code'].$post({ json }))));
  }
  function play() {
    useOwnTeams.setState({ [path]: name });
    window.open(joinAddress('', address?.split('#')[1]), 'station');
  }
  const items = [
    isShown ? { label: 'Cover the code', run: () => setShown(false) } : { label: 'Show the code', run: show },
    { label: 'Copy the link', run: copyLink, disabled: isRivals && !isShown },
    { label: 'Replace the code, and cut off its stations', run: issue },
  ];
  return (
    <li className="card hosting-seat" {...guard}>
      <div className="row">
        <h3 className="grow clip">
          <TeamTag team={team} />
        </h3>
        <span className={connected.length > 0 ? 'good' : 'muted'}>
          {connected.length > 0 ? counted(connected.length, 'station') : 'Not connected'}
        </span>
        {cards === 'in' && <span className="badge good">ready</span>}
        {away && <span className="badge warn">away</span>}
      </div>
      {!address ? (
        <button className="hosting-cover" onClick={issue}>
          Issue a code
        </button>
      ) : isShown ? (
        <div className="hosting-code">
          <QrCode text={address} label={`QR code for ${name}`} />
          {!publicLink && <code>{code}</code>}
        </div>
      ) : (
        <button className="hosting-cover" onClick={show}>
          Show the code
        </button>
      )}
      <div className="row">
        {address && (own === name || (own === undefined && !joined)) && (
          <button className="clip" onClick={play}>
            {own ? 'Open my station' : `I play ${name}`}
          </button>
        )}
        {away && (
          <button className="clip" onClick={() => change(ask(autoApi.captain.$post({ json })))}>
            Leave it to the captain
          </button>
        )}
        <span className="grow" />
        {address && <Menu label="More" items={items} />}
      </div>
      {asking && (
        <Dialog title={`Show ${name}'s code?`} size="small" onClose={() => setAsking(false)}>
          <p>It opens their station, so {name} is told that you have looked.</p>
          <div className="dialog-actions">
            <button className="primary" onClick={() => void showAndTell()}>
              Show it, and tell {name}
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function TeamSeats({ overview: { teams, projection }, change }: StationsPageProps) {
  return (
    <ul className="hosting-teams" aria-label="Teams">
      {teams.map((team) => {
        const seat = projection.teams.find(({ name }) => name === team.name);
        return seat && <Seat key={`${team.name} ${team.code}`} team={team} seat={seat} change={change} />;
      })}
    </ul>
  );
}
