import { fixFrom, printedVector } from '../../base/space/direction';
import { fixText } from '../../base/space/notation';
import { intentText } from '../../model/orders/card-text';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { namesText } from './allies';
import { friendsInBlast } from './blast';
import { damageText, lasersText, standingOrders, tagOf } from './condition';
import { linesFrom } from './contact-rows';
import type { OwnVesselLine, OwnVesselRow } from './sheet';

export function ownVesselRow(view: TeamView, ship: OwnVessel, vessel: OwnVessel, nearest?: number): OwnVesselRow {
  const armed = vessel.lasersReady > 0 && vessel.commanded && vessel.kind !== 'ship';
  const remarks = [
    vessel.status === 'unpowered' ? 'UNPOWERED' : vessel.commanded ? '' : 'OUT OF COMMAND',
    damageText(vessel.parts),
    armed ? `${vessel.energyForLasers} free for lasers` : '',
    lasersText(vessel),
    standingOrders(vessel),
  ];
  const foes = vessel.kind === 'ship' ? [] : view.contacts.filter(({ ally }) => !ally);
  return {
    name: vessel.name,
    code: vessel.code,
    tag: vessel.ship === ship.name ? tagOf(vessel) : vessel.code,
    kind: vessel.kind,
    fix: fixFrom(ship.position, vessel.position),
    vector: printedVector(vessel.velocity),
    heading: vessel.heading,
    charge: vessel.charge,
    capacity: vessel.batteryCapacity,
    remarks: remarks.filter(Boolean),
    nearest: linesFrom(view, vessel, foes, nearest),
    inBlast: friendsInBlast(view, vessel),
    intent: vessel.navigation && intentText(vessel.navigation.intent),
  };
}

export function ownVesselLines(rows: readonly OwnVesselRow[]): OwnVesselLine[] {
  const lines = new Map<string, OwnVesselLine>();
  for (const row of rows) {
    const { kind, fix, vector, heading, charge, capacity, remarks, intent, nearest } = row;
    const seen = nearest.map((line) => fixText(line.fix));
    const key = JSON.stringify([kind, fix, vector, heading, charge, capacity, remarks, intent, seen]);
    const line = lines.get(key) ?? { ...row, names: [], tags: [] };
    lines.set(key, { ...line, names: [...line.names, row.name], tags: [...line.tags, row.tag] });
  }
  return [...lines.values()];
}

/** `Valiant 40k; Resolute T1, T2 60k; each other`, or nothing if no friend is in the blast. */
function inBlastText({ inBlast, names: together }: OwnVesselLine): string {
  const others = inBlast.flatMap(({ names, range }) => {
    const apart = names.filter((name) => !together.includes(name));
    return apart.length > 0 ? `${namesText(apart)} ${range}k` : [];
  });
  const mutual = inBlast.some(({ names }) => names.some((name) => together.includes(name)));
  return [...others, ...(mutual ? ['each other'] : [])].join('; ');
}

export function notesOn(line: OwnVesselLine): string {
  const friends = inBlastText(line);
  return [...line.remarks, line.intent, friends && `FRIENDS IN BLAST: ${friends}`].filter(Boolean).join('; ');
}
