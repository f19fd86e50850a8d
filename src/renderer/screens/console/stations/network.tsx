import { joinAddress } from '../../../../shared/team/station/setup';
import { ask } from '../../../api/api';
import { Choose } from '../../../ui/choose';
import { usePressGuard } from '../../../ui/press-guard';
import { stationsApi, type StationsPageProps } from './use-overview';

export function Network({ overview: { lan, addresses, origin }, change }: StationsPageProps) {
  const set = (json: { lan?: boolean; address?: string }) => change(ask(stationsApi.settings.$post({ json })));
  return (
    <div className="card stack" {...usePressGuard(lan)}>
      <div className="row wrap">
        <button aria-pressed={lan} onClick={() => set({ lan: !lan })}>
          Local network: {lan ? 'on' : 'off'}
        </button>
        {lan && addresses.length > 0 && (
          <Choose
            aria-label="Address"
            names={addresses.map(({ address, name }) => [address, `${address} (${name})`])}
            value={new URL(origin).hostname}
            onChange={(address) => set({ address })}
          />
        )}
        <span className="grow num">
          <code>{joinAddress(origin)}</code>
        </span>
      </div>
      {!lan && (
        <p className="muted">
          While it is off, only this machine can reach the game. Turn it on before you give out codes.
        </p>
      )}
      {lan && addresses.length === 0 && (
        <p className="warning">This machine is on no network. Join the hall&apos;s Wi-Fi, or start a hotspot.</p>
      )}
      {lan && addresses.length > 0 && (
        <p className="muted">This is plain HTTP. It suits a room of people whom you trust, and not the internet.</p>
      )}
    </div>
  );
}
