import { joinAddress } from '../../../shared/team/station/setup';
import { lanAddresses } from '../../system/addresses';
import type { Host } from '../host/host';
import { connectionsOf } from './connections';

const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const VIRTUAL = /docker|veth|br-|vmnet|vbox|virbr|utun|tun|tap|wg|tailscale|vEthernet/i;

/** The address most likely to be on the hall's network comes first. */
function likelyAddresses() {
  const doubt = ({ address, name }: { address: string; name: string }) =>
    (VIRTUAL.test(name) ? 2 : 0) + (HOME_NETWORK.test(address) ? 0 : 1);
  return lanAddresses().toSorted((a, b) => doubt(a) - doubt(b));
}

/** Control's choice of address is used while the machine still has it. With the network off, it is loopback. */
export function stationOrigin(host: Host): string {
  const addresses = host.lan ? likelyAddresses().map(({ address }) => address) : [];
  const chosen = host.requireSession().stations.setup().address;
  return `http://${addresses.find((address) => address === chosen) ?? addresses[0] ?? '127.0.0.1'}:${host.port}`;
}

export function overviewOf(host: Host) {
  const session = host.requireSession();
  const origin = stationOrigin(host);
  const codes = session.stations.codes();
  const { handedIn, selfResolving } = session.room();
  const teams = session.game().teams.map(({ name, colour }) => {
    const code = codes.find(({ team }) => team === name)?.code;
    const { entries, proposals } = session.stations.workspace(name);
    return {
      name,
      colour,
      code,
      link: code && joinAddress(origin, code),
      connected: connectionsOf(host).addressesOf(name),
      handedIn: handedIn.includes(name),
      typing: entries.length > 0,
      proposals,
    };
  });
  const referees = host.control.list();
  return {
    lan: host.lan,
    addresses: likelyAddresses(),
    origin,
    teams,
    referees,
    selfResolving,
    yardOpen: session.stations.isYardOpen(),
  };
}

export type StationsOverview = ReturnType<typeof overviewOf>;
