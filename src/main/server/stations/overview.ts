import { joinAddress } from '../../../shared/team/station/setup';
import { validSlips } from '../../session/stations/codes';
import { bridgeOf, isYardOpen, readSetup, roomOf } from '../../session/stations/workspaces';
import { lanAddresses } from '../../system/addresses';
import type { Host } from '../host/host';
import { switchboardOf } from './connections';

const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const VIRTUAL = /docker|veth|br-|vmnet|vbox|virbr|utun|tun|tap|wg|tailscale|vEthernet/i;

/** The likeliest to be the hall's network comes first. */
function likelyAddresses() {
  const doubt = ({ address, name }: { address: string; name: string }) =>
    (VIRTUAL.test(name) ? 2 : 0) + (HOME_NETWORK.test(address) ? 0 : 1);
  return lanAddresses().toSorted((a, b) => doubt(a) - doubt(b));
}

/** Control's choice of address while the machine still has it. Without the network, only this machine can join. */
export function stationOrigin(hall: Host): string {
  const addresses = hall.lan ? likelyAddresses().map(({ address }) => address) : [];
  const chosen = readSetup(hall.requireFile()).address;
  return `http://${addresses.find((address) => address === chosen) ?? addresses[0] ?? '127.0.0.1'}:${hall.port}`;
}

/** All that Control's Stations dialog shows. */
export function overviewOf(hall: Host) {
  const file = hall.requireFile();
  const origin = stationOrigin(hall);
  const slips = validSlips(file);
  const { handedIn, selfResolving } = roomOf(file);
  const teams = file.game().teams.map(({ name, colour }) => {
    const code = slips.find(({ team }) => team === name)?.code;
    const { entries, proposals } = bridgeOf(file, name);
    return {
      name,
      colour,
      code,
      link: code && joinAddress(origin, code),
      connected: switchboardOf(hall).addressesOf(name),
      handedIn: handedIn.includes(name),
      typing: entries.length > 0,
      proposals,
    };
  });
  const referees = hall.control.list();
  return {
    lan: hall.lan,
    addresses: likelyAddresses(),
    origin,
    teams,
    referees,
    selfResolving,
    yardOpen: isYardOpen(file),
  };
}

export type StationsOverview = ReturnType<typeof overviewOf>;
