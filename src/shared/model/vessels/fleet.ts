import { groupedBy, sum } from '../../base/core/lists';
import { memoised, oncePerObject } from '../../base/core/memoised';
import { findNamed } from '../../base/core/names';
import { settle } from '../../base/space/rounding';
import { accelerations, fittingsOf, thrusterValue } from './figures';
import { isGone, type FittedPart, type Fleet, type VesselState } from './vessel';

/** A list this short is searched sooner than it is indexed, and a battle makes a new one with every shot. */
const SHORT_LIST = 80;

const indexOf = oncePerObject((vessels: readonly VesselState[]) =>
  memoised((field: 'name' | 'ship' | 'team') => groupedBy(vessels, (vessel) => vessel[field])),
);

const lookUp = <V extends VesselState>(vessels: readonly V[], field: 'name' | 'ship' | 'team', value: string) =>
  (indexOf(vessels)(field).get(value) ?? []) as readonly V[];

type Listing<V extends VesselState> = Pick<Fleet<V>, 'vessels'>;

/** Whatever the letter case. */
export const findVessel = <V extends VesselState>({ vessels }: Listing<V>, name: string): V | undefined =>
  (vessels.length > SHORT_LIST ? lookUp(vessels, 'name', name)[0] : undefined) ?? findNamed(vessels, name);

export const vesselsOf = <V extends VesselState>({ vessels }: Listing<V>, team: string): readonly V[] =>
  vessels.length > SHORT_LIST ? lookUp(vessels, 'team', team) : vessels.filter((vessel) => vessel.team === team);

/** The team's latest ship, if that and all its others are gone. */
export function lastShipLost<V extends VesselState>(fleet: Listing<V>, team: string): V | undefined {
  const ships = vesselsOf(fleet, team).filter(({ kind }) => kind === 'ship');
  return ships.every(isGone) ? ships.at(-1) : undefined;
}

/** A ship's drones and torpedoes, whatever has become of them. */
export const dronesAndTorpedoesOf = <V extends VesselState>({ vessels }: Listing<V>, ship: string): readonly V[] =>
  vessels.length > SHORT_LIST ? lookUp(vessels, 'ship', ship) : vessels.filter((vessel) => vessel.ship === ship);

export const aboard = <V extends VesselState>(fleet: Listing<V>, ship: string): V[] =>
  dronesAndTorpedoesOf(fleet, ship).filter(({ status }) => status === 'carried');

/** With all that it carries, less any vessels in `releasing`. */
export function massOf(fleet: Fleet, vessel: VesselState, releasing: readonly string[] = []): number {
  const load = sum(dronesAndTorpedoesOf(fleet, vessel.name), (carried) =>
    carried.status === 'carried' && !releasing.includes(carried.name) ? fittingsOf(carried, fleet.rules).mass : 0,
  );
  return fittingsOf(vessel, fleet.rules).mass + load;
}

/** Active, and if it depends on a ship, so is that ship (rules, section 3). */
export const isCommanded = (fleet: Listing<VesselState>, vessel: VesselState): boolean =>
  vessel.status === 'active' && (!vessel.ship || findVessel(fleet, vessel.ship)?.status === 'active');

/** Its sensors work, have power and reach its team. */
export const isObserver = (fleet: Fleet, vessel: VesselState): boolean =>
  isCommanded(fleet, vessel) && fittingsOf(vessel, fleet.rules).sensors;

/** The vessel's parts and load as it began the game, for papers that outlast a turn. */
export function asBegun<V extends VesselState>(fleet: Fleet<V>, vessel: V) {
  const parts = vessel.parts.map((part): FittedPart => ({ ...part, state: part.began ?? 'working' }));
  const fittings = fittingsOf({ parts }, fleet.rules);
  const load = dronesAndTorpedoesOf(fleet, vessel.name);
  const withMass = (mass: number) => ({
    mass: settle(mass),
    thrusterValue: thrusterValue(fittings.working, mass),
    acceleration: accelerations(fittings.thrusts, mass),
  });
  const loaded = withMass(fittings.mass + sum(load, (carried) => fittingsOf(carried, fleet.rules).mass));
  return { parts, fittings, load, loaded, empty: withMass(fittings.mass) };
}
