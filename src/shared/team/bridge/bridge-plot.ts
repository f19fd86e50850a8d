import { positionAt } from '../../base/space/path';
import { addScaled } from '../../base/space/vector';
import { channelsOf } from '../../model/scenario/colours';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay } from '../../model/vessels/vessel';
import { coasted } from '../../movement/navigator/flight-model';
import { reachWith } from '../../movement/vessels/reach';
import { viewPlot } from '../replay/fleet-plot';
import { INK, type Marker, type Plot, type PlotSphere, type PlotStroke } from '../replay/plot';
import { trajectoryCalled } from '../station/aims';
import type { Foe } from './foes';
import { forecastOf, type Forecast } from './forecast';

/** Foes are red on the plot, so a team whose own colour is red, orange or pink is drawn in white. */
function inOwnInk(view: TeamView): TeamView {
  const [red = 0, green = 0, blue = 0] = channelsOf(view.colour);
  return red > 1.4 * Math.max(green, blue) ? { ...view, colour: INK.plain } : view;
}

function asSeenByCrew(marker: Marker, foes: readonly Foe[]): Marker {
  const foe = foes.find(({ name }) => name === marker.id);
  if (foe?.mark === 'priority') return { ...marker, label: `★ ${marker.label}`, urgent: true };
  if (foe?.danger) return { ...marker, urgent: true };
  return foe?.mark ? { ...marker, look: marker.look ?? 'dim', note: marker.note ?? foe.mark } : marker;
}

function reachesOf(view: TeamView, ship: OwnVessel, selected: string | undefined): PlotSphere[] {
  const { rules } = view;
  const reach = ship.lasersReady > 0 ? reachWith(ship.energyForLasers, rules) : 0;
  const laser = {
    style: 'reach',
    centre: ship.position,
    radius: reach,
    colour: view.colour,
    strength: 0.7,
    label: `Lasers ${reach}k`,
  } as const;
  const torpedoes = [...view.vessels.filter(inPlay), ...view.contacts].filter(({ kind }) => kind === 'torpedo');
  const blasts = torpedoes.flatMap(({ name, position: centre }): PlotSphere[] => {
    const kill = { style: 'reach', centre, radius: rules.blast.destroyRange, colour: INK.fire, strength: 0.4 } as const;
    const radius = rules.blast.lightRange;
    return name === selected
      ? [
          { ...kill, label: `Destroys ${kill.radius}k` },
          { ...kill, radius, label: `Blast ${radius}k` },
        ]
      : [kill];
  });
  return [...(reach > 0 ? [laser] : []), ...blasts];
}

/** The team's plot with where its cards lead, and how far its weapons reach. `planned` has the team's typing in it. */
export function bridgePlot(
  planned: TeamView,
  ship: OwnVessel,
  forecast: Forecast,
  selected?: string,
  foes: readonly Foe[] = [],
): Plot {
  const view = inOwnInk(planned);
  const plot = viewPlot(view);
  const launched = forecast.move.released.flatMap((name) => findVessel(view, name) ?? []);
  const runs = [
    ...launched,
    ...view.vessels.filter((own) => inPlay(own) && own !== ship && (own.navigation ?? own.card)),
  ];
  const target = selected === undefined ? undefined : trajectoryCalled(view, selected);
  const ahead: PlotStroke[] = [
    { style: 'plan', points: forecast.places, colour: view.colour, strength: 0.75 },
    ...runs.map((own): PlotStroke => ({ style: 'sight', points: forecastOf(view, own).places, colour: view.colour })),
  ];
  if (target) {
    const points = [target.position, coasted(target, forecast.places.length - 1)];
    ahead.push({ style: 'sight', points, colour: INK.plain });
  }
  // A count of the turns along the path shows where the ship gathers speed, and where it loses it.
  const steps = forecast.places
    .slice(2)
    .map((centre): PlotSphere => ({ style: 'ping', centre, radius: 2.5, colour: view.colour }));
  return {
    ...plot,
    markers: plot.markers.map((marker) => asSeenByCrew(marker, foes)),
    origin: ship.position,
    strokes: [...(plot.strokes ?? []), ...ahead],
    shells: [...reachesOf(view, ship, selected), ...steps],
  };
}

/** A moment of the move just made, from 0 to 1. A contact is run back along its printed vector, which is all that is known. */
export function lastMovePlot(view: TeamView, moment: number): Plot {
  const plot = viewPlot(inOwnInk(view));
  const earlier = (marker: Marker): Marker => {
    const move = findVessel(view, marker.id)?.lastMove;
    if (move) {
      return { ...marker, position: positionAt(move.flight.path, moment), flame: Math.min(1, move.flight.burn / 4) };
    }
    const body = trajectoryCalled(view, marker.id);
    return body ? { ...marker, position: addScaled(marker.position, body.velocity, moment - 1) } : marker;
  };
  return { ...plot, markers: plot.markers.map(earlier), strokes: [] };
}
