import { createContext, useContext, useMemo, useState, type ReactNode } from 'react';
import { present } from '../../../shared/base/core/result';
import type { OwnVessel, TeamView } from '../../../shared/model/team/team-view';
import { findVessel } from '../../../shared/model/vessels/fleet';
import { inPlay } from '../../../shared/model/vessels/vessel';
import type { BridgeShip } from '../../../shared/team/bridge/bridge-news';
import { foesByThreat, type Foe } from '../../../shared/team/bridge/foes';
import { forecastOf, type Forecast } from '../../../shared/team/bridge/forecast';
import { landmarkMarker } from '../../../shared/team/replay/plot';
import type { ContactRow } from '../../../shared/team/sheet/sheet';
import { sheetsOf } from '../../../shared/team/sheet/sheets-of';
import type { BoxEntry } from '../../../shared/team/station/act';
import { takesCard } from '../../../shared/team/station/cards';
import { usePressGuard } from '../../ui/press-guard';
import { HandIn } from '../common/hand-in';
import { usePlanned, useStation } from '../common/use-station';
import './bridge.css';

/** Something on the plot that is not the team's own. `id` is its marker's. */
export interface Sight {
  readonly id: string;
  readonly row: ContactRow;
  readonly foe?: Foe;
}

/** What the whole bridge and every post are drawn from. Its vessels have the team's typing in them. */
interface Bridge extends BridgeShip {
  readonly planned: TeamView;
  readonly ships: readonly BridgeShip[];
  /** The vessel that the controls order: the last of the team's own to be chosen. */
  readonly vessel: OwnVessel;
  readonly vesselForecast: Forecast;
  /** Foes by threat, then landmarks and allies. */
  readonly sights: readonly Sight[];
  readonly foes: readonly Foe[];
  readonly sight?: Sight;
  readonly choose: (id: string | undefined) => void;
  readonly write: (entries: BoxEntry[]) => void;
}

const BridgeContext = createContext<Bridge | undefined>(undefined);

export const useBridge = (): Bridge => present(useContext(BridgeContext), 'bridge');

/** How many times the thing on show has left the plot while it was still the chosen one. */
function useLosses(chosen: string | undefined, shown: string | undefined): number {
  const [last, setLast] = useState({ shown, losses: 0 });
  const losses = last.losses + (chosen !== undefined && last.shown === chosen && shown === undefined ? 1 : 0);
  if (last.shown !== shown) setLast({ shown, losses });
  return losses;
}

interface FrameProps {
  className: string;
  children: ReactNode;
}

function Aboard({ planned, ships, className, children }: FrameProps & Pick<Bridge, 'planned' | 'ships'>) {
  const { view, link, bridge: workspace } = useStation();
  const [chosen, setChosen] = useState<{ vessel?: string; sight?: string }>({});
  const own = planned.vessels.find((each) => each.name === chosen.vessel && takesCard(each));
  const current = ships.find(({ ship }) => ship === own || ship.name === own?.ship) ?? present(ships[0], 'ship');
  const { sheet, ship, forecast } = current;
  const vessel = own ?? ship;
  const vesselForecast = useMemo(
    () => (vessel === ship ? forecast : forecastOf(planned, vessel)),
    [planned, vessel, ship, forecast],
  );
  const foes = useMemo(() => foesByThreat(view, ship, sheet, workspace.marks), [view, ship, sheet, workspace.marks]);
  const sights: Sight[] = [
    ...foes.map((foe) => ({ id: foe.name, row: foe, foe })),
    ...view.landmarks.flatMap((landmark) =>
      sheet.landmarks
        .filter(({ name }) => name === landmark.name)
        .map((row) => ({ id: landmarkMarker(landmark).id, row })),
    ),
    ...sheet.allies.flatMap(({ line }) => (line ? { id: line.name, row: line } : [])),
  ];
  const sight = sights.find(({ id }) => id === chosen.sight);
  const bridge: Bridge = {
    ...current,
    planned,
    ships,
    vessel,
    vesselForecast,
    sights,
    foes,
    sight,
    choose: (id) =>
      setChosen(
        planned.vessels.some(({ name }) => name === id) ? { vessel: id } : { vessel: chosen.vessel, sight: id },
      ),
    write: (entries) => link.send({ type: 'write', entries }),
  };
  // A thumb on its way to Hand in must not hand in blank cards for the turn that has just opened, and one on its
  // way to a trigger must not press what takes its place when the target or the torpedo dies.
  const losses = useLosses(chosen.sight ?? chosen.vessel, chosen.sight ? sight?.id : own?.name);
  const guard = usePressGuard(`${view.turn} ${losses}`);
  return (
    <div className={className} {...guard}>
      <BridgeContext value={bridge}>{children}</BridgeContext>
    </div>
  );
}

/** It gives its children the bridge, for as long as the team has a ship in play. */
export function BridgeFrame(props: FrameProps) {
  const { view } = useStation();
  const planned = usePlanned();
  const sheets = useMemo(() => sheetsOf(view), [view]);
  const ships = useMemo(
    () =>
      sheets.flatMap((sheet) => {
        const ship = findVessel(planned, sheet.ship);
        return ship && inPlay(ship) ? { sheet, ship, forecast: forecastOf(planned, ship) } : [];
      }),
    [planned, sheets],
  );
  if (ships.length > 0) return <Aboard {...props} planned={planned} ships={ships} />;
  return (
    <div className="station-cards">
      <p className="empty">You have no ship in play. The sheet says what became of it.</p>
      {!planned.ending && <HandIn />}
    </div>
  );
}
