import type { PropsWithChildren } from 'react';
import { sum } from '../../shared/base/core/lists';
import { printedVector } from '../../shared/base/space/direction';
import { directionText, motionText, speedText } from '../../shared/base/space/notation';
import type { Card } from '../../shared/model/orders/card';
import { fittingsOf } from '../../shared/model/vessels/figures';
import { inPlay, type Fleet, type Ledger, type Move, type VesselState } from '../../shared/model/vessels/vessel';
import { warningText, type WarningFact } from '../../shared/model/vessels/warning';
import { energyInTurn } from '../../shared/movement/energy/energy';
import { ROUTES, turnFor } from '../../shared/movement/helm/contact-red';
import { helmOf } from '../../shared/movement/helm/helms';
import { cardWarnings } from '../../shared/movement/planning/check-card';
import { movingVessel, planMove } from '../../shared/movement/planning/plan';
import { ENERGY_USES } from '../../shared/team/bridge/systems';
import { WarningLine } from '../ui/warning-line';
import './card-preview.css';

interface CardProps {
  fleet: Fleet;
  vessel: VesselState;
  /** Without this, the preview is of the card that the vessel has, or of its kept orders, or of coasting. */
  card?: Card;
}

function Reading({ label, value, cut, children }: PropsWithChildren<{ label: string; value: string; cut?: boolean }>) {
  return (
    <div className="reading" data-reading={label}>
      <dt className="eyebrow">
        {label} {cut && <span className="warn">cut</span>}
      </dt>
      <dd className={cut ? 'reading-value warn' : 'reading-value'}>{value}</dd>
      <dd className="reading-working">{children}</dd>
    </div>
  );
}

function turnWorking(fleet: Fleet, vessel: VesselState, move: Move): string {
  const { heading, velocity, helmState } = move.flight;
  const figures = helmOf(vessel, fleet.rules).figures({ ...vessel, heading, velocity, helmState }, fleet.rules);
  if (figures.length > 0) return figures.map(({ label, value }) => `${label} ${value}`).join(', ');
  const turn = turnFor(movingVessel(fleet, vessel, move.released), move.card);
  if (!turn?.cost) return `No turn, T${move.thrusterValue}`;
  return `${turn.cost}° of T${move.thrusterValue}, ${ROUTES[turn.route.via]}`;
}

const terms = (ledger: Ledger, names: readonly (keyof Ledger)[]): string =>
  names
    .filter((name) => ledger[name])
    .map((name) => `${name}\u00a0${ledger[name]}`)
    .join(', ');

/** What a card will do, worked out from the fleet alone, so that a team may be shown it too. */
export function CardReadings({ fleet, vessel, card }: CardProps) {
  const move = planMove(fleet, vessel, card);
  const { energy, flight } = move;
  const fittings = fittingsOf(vessel, fleet.rules);
  const cut = (...causes: WarningFact['cause'][]) => move.warnings.some(({ cause }) => causes.includes(cause));
  const used = sum(ENERGY_USES, (use) => energy[use]);
  const available = energyInTurn(fittings, vessel);
  return (
    <dl className="readings">
      <Reading label="Heading" value={directionText(flight.heading)} cut={cut('cut-short')}>
        {turnWorking(fleet, vessel, move)}
      </Reading>
      <Reading
        label="Vector"
        value={motionText(printedVector(flight.velocity))}
        cut={cut('burn-cut', 'engines-cut', 'no-engine')}
      >
        {flight.burn > 0
          ? `Burn ${speedText(flight.burn)}, from ${motionText(printedVector(vessel.velocity))}`
          : 'No burn'}
      </Reading>
      <Reading
        label="Energy"
        value={`${used} of ${available}`}
        cut={cut('energy-short', 'reactor-cut', 'no-reactor', 'unpowered')}
      >
        {terms(energy, ENERGY_USES) || 'None used'}
      </Reading>
      <Reading label="Battery" value={`${vessel.charge} → ${energy.charge}`}>
        {terms(energy, ['solar', 'reactor', 'wasted']) || 'No output'}
      </Reading>
      <Reading label="Reports" value={String(energy.reported)}>
        {move.card.claimedEnergy === undefined ? 'energy' : `card says ${move.card.claimedEnergy}`}
      </Reading>
    </dl>
  );
}

/** The readings, and under them all that would be cut. */
export function CardPreview({ fleet, vessel, card }: CardProps) {
  const ordered = card ?? vessel.card;
  const warnings = ordered
    ? cardWarnings(fleet, vessel, ordered)
    : planMove(fleet, vessel).warnings.filter(({ cause }) => cause === 'collision' && inPlay(vessel));
  return (
    <div className="stack">
      <CardReadings fleet={fleet} vessel={vessel} card={card} />
      <div role="status">
        {warnings.map(warningText).map((message) => (
          <WarningLine key={message}>{message}</WarningLine>
        ))}
      </div>
    </div>
  );
}
