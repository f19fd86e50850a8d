import { useState } from 'react';
import { refusalIn } from '../../shared/base/core/result';
import { elevationText, headingText, vectorText } from '../../shared/base/space/notation';
import { boxesOf, cellsOf, type CardBox, type Cells } from '../../shared/formats/orders/boxes';
import { nameAboard } from '../../shared/model/names/vessel-names';
import { cardText, intentText } from '../../shared/model/orders/card-text';
import type { OwnVessel, TeamView } from '../../shared/model/team/team-view';
import { aboard, findVessel } from '../../shared/model/vessels/fleet';
import { keptCard, lastCard } from '../../shared/movement/planning/plan';
import type { BoxEntry } from '../../shared/team/station/act';
import { cellsWith, readCard, takesCard } from '../../shared/team/station/cards';
import { CardPreview } from '../card/card-preview';
import { RefusalLine } from '../ui/refusal-line';
import { CardBoxField } from './card-box';
import { HandIn } from './common/hand-in';
import { HelmForms } from './common/helm-forms';
import { useEntries, usePlanned, useStation } from './common/use-station';

interface CardProps {
  vessel: OwnVessel;
  entries: readonly BoxEntry[];
  /** The view with the team's typing on its vessels. */
  planned: TeamView;
  startsOpen: boolean;
}

/** A placeholder says what stands if its box is left blank, or the most that the box takes. */
function placeholders(vessel: OwnVessel): Partial<Record<CardBox, string>> {
  const { guard, fuse } = cellsOf({ guard: vessel.guard, fuse: vessel.fuse }, vessel.name);
  return {
    bearing: `now ${vessel.heading.bearing}°`,
    elevation: `now ${elevationText(vessel.heading.elevation)}`,
    burn: `to ${vessel.acceleration.at(-1) ?? 0}k`,
    reactor: 'as needed',
    engines: 'as needed',
    guard: guard ? `now ${guard}` : 'range',
    intent: vessel.navigation ? 'another, or manual' : 'intercept Alpha',
    fuse: fuse ? `now ${fuse}` : 'range, contact',
  };
}

function CardBody({ vessel, entries, planned }: Omit<CardProps, 'startsOpen'>) {
  const { view, link } = useStation();
  const cells = cellsWith(vessel, entries);
  const card = readCard(view, vessel, entries);
  const refusal = refusalIn(card);
  // The energy that a team reports on paper is a check on its arithmetic, which the preview does here.
  const boxes = boxesOf(view, vessel).filter((box) => box !== 'energy' || cells.energy);
  const hints = placeholders(vessel);
  const labels = aboard(view, vessel.name).map(({ name }) => nameAboard(name, vessel.name));
  const touched = vessel.card !== undefined || entries.some((entry) => entry.vessel === vessel.name);
  const plannedVessel = findVessel(planned, vessel.name) ?? vessel;
  const salvo = view.vessels.filter(
    (other) =>
      other !== vessel &&
      vessel.ship &&
      other.ship === vessel.ship &&
      other.design === vessel.design &&
      other.status === vessel.status,
  );

  const fill = (name: string, given: Cells, only = boxes) =>
    link.send(
      { type: 'write', entries: only.map((box) => ({ vessel: name, box, text: given[box] ?? '' })) },
      'keyboard',
    );
  const repeat = () => fill(vessel.name, cellsOf(lastCard(vessel), vessel.name));

  return (
    <div className="stack station-card-body">
      <p className="muted station-figures">
        <span>{vectorText(vessel.velocity)}</span>
        {boxes.includes('helm') ? (
          vessel.helmFigures.map(({ label, value }) => <span key={label}>{`${label} ${value}`}</span>)
        ) : (
          <>
            <span>{headingText(vessel.heading)}</span> <span>T{vessel.thrusterValue}</span>
          </>
        )}
        {vessel.navigation?.intent && <span>Unless steered: {intentText(vessel.navigation.intent)}</span>}
      </p>
      <div className="station-boxes">
        {boxes.map((box) => (
          <CardBoxField
            key={box}
            box={box}
            text={cells[box] ?? ''}
            placeholder={hints[box]}
            refused={refusal?.place === box}
            aboard={labels}
            onType={(text) => fill(vessel.name, { [box]: text }, [box])}
          />
        ))}
      </div>
      <RefusalLine refusal={refusal} />
      {card.ok && <CardPreview fleet={planned} vessel={plannedVessel} card={touched ? card.value : undefined} />}
      {boxes.includes('helm') && <HelmForms vessel={vessel} />}
      <div className="row wrap">
        {vessel.lastMove && <button onClick={repeat}>Same as last turn</button>}
        {salvo.length > 0 && (
          <button onClick={() => salvo.forEach(({ name }) => fill(name, cells))}>
            Copy to {salvo.map(({ name }) => nameAboard(name, vessel.ship ?? '')).join(' ')}
          </button>
        )}
        <button onClick={() => fill(vessel.name, {})}>Clear</button>
      </div>
    </div>
  );
}

function VesselCard({ startsOpen, ...props }: CardProps) {
  const { vessel, entries, planned } = props;
  const { view } = useStation();
  const [open, setOpen] = useState(startsOpen);
  const typed = entries.some((entry) => entry.vessel === vessel.name);
  const read = typed ? readCard(view, vessel, entries) : undefined;
  const card = findVessel(planned, vessel.name)?.card;
  const kept = keptCard(vessel);
  const idle = vessel.status === 'carried' ? 'carried' : kept ? `kept: ${cardText(kept, vessel.name)}` : 'no card';
  return (
    <details
      className="card station-card"
      aria-label={vessel.name}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span className="grow">
          <strong>{vessel.name}</strong>
          <small className="muted">{card ? cardText(card, vessel.name) : idle}</small>
        </span>
        {read?.ok === false && <span className="badge danger">refused</span>}
        {read?.ok && <span className="badge warn">not in</span>}
        {!typed && vessel.card && <span className="badge good">in</span>}
      </summary>
      {open && <CardBody {...props} />}
    </details>
  );
}

export function CardsPage() {
  const { view } = useStation();
  const entries = useEntries();
  const planned = usePlanned();
  const vessels = view.vessels.filter(takesCard);
  if (view.ending || vessels.length === 0) return <p className="empty">There are no cards to fill in.</p>;
  return (
    <div className="station-cards">
      <div className="station-page stack">
        {vessels.map((vessel, index) => (
          <VesselCard key={vessel.name} vessel={vessel} entries={entries} planned={planned} startsOpen={index === 0} />
        ))}
      </div>
      <HandIn />
    </div>
  );
}
