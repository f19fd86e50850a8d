import { useState, type ReactNode } from 'react';
import { fromTo } from '../../../shared/base/core/lists';
import { refusalIn } from '../../../shared/base/core/result';
import { printedDirection } from '../../../shared/base/space/direction';
import { length } from '../../../shared/base/space/vector';
import { findVessel } from '../../../shared/model/vessels/fleet';
import { clockHeading, clockPoint } from '../../../shared/movement/helm/clock-face';
import { displacementText } from '../../../shared/movement/helm/clock-face-helm';
import { helmOf } from '../../../shared/movement/helm/helms';
import { byHelm } from '../../../shared/team/bridge/controls';
import { afterKey } from '../../../shared/team/bridge/helm-keys';
import { cellsWith, readCard } from '../../../shared/team/station/cards';
import { Dialog } from '../../ui/dialog';
import { HelmForms } from '../common/helm-forms';
import { useEntries, useStation } from '../common/use-station';
import type { SkyMark } from './aim-pad';
import { useBridge } from './use-bridge';

/** The table's clock, with the facing and the course after the move, the present facing in outline, and the foes. */
export function ClockDial({ marks }: { marks: readonly SkyMark[] }) {
  const { vessel, vesselForecast } = useBridge();
  const { heading, velocity } = vesselForecast.move.flight;
  const turned = (bearing: number) => ({ transform: `rotate(${bearing})` });
  const words = `Facing ${clockPoint(heading.bearing)}, course ${displacementText(velocity)}`;
  return (
    <div className="bridge-aim bridge-dial" role="img" aria-label={words}>
      <svg viewBox="-60 -60 120 120" aria-hidden>
        <circle className="bridge-sky" r={44} />
        {fromTo(1, 12).map((point) => {
          const angle = (clockHeading(point).bearing * Math.PI) / 180;
          return (
            <text
              key={point}
              className="bridge-corner"
              x={53 * Math.sin(angle)}
              y={3 - 52 * Math.cos(angle)}
              textAnchor="middle"
            >
              {point}
            </text>
          );
        })}
        {marks.map(
          ({ label, direction, tone }) =>
            tone !== 'motion' && (
              <g key={label} data-tone={tone} {...turned(direction.bearing)}>
                <circle cy={-44} r={2.8} />
              </g>
            ),
        )}
        {length(velocity) > 0.005 && (
          <path className="bridge-course" d="M0 0V-40m-4 6 4-6 4 6" {...turned(printedDirection(velocity).bearing)} />
        )}
        <path className="bridge-pole" fill="none" d="M0-24 9 12 0 6-9 12Z" {...turned(vessel.heading.bearing)} />
        <path fill="currentColor" d="M0-24 9 12 0 6-9 12Z" {...turned(heading.bearing)} />
      </svg>
    </div>
  );
}

/** A key for each word of the drive's orders, which writes the Helm box as typing would. */
export function HelmKeys({ intent }: { intent: ReactNode }) {
  const { view } = useStation();
  const entries = useEntries();
  const { planned, vessel, vesselForecast, write } = useBridge();
  const [explaining, setExplaining] = useState(false);
  const helm = helmOf(vessel, view.rules);
  const standing = findVessel(view, vessel.name) ?? vessel;
  const order = cellsWith(standing, entries).helm ?? '';
  const refusal = refusalIn(readCard(view, standing, entries));
  const { card, flight } = vesselForecast.move;
  const press = (word?: string) => write(byHelm(planned, vessel, afterKey(planned, vessel, order, word)));
  return (
    <>
      {intent || (
        <div className="bridge-keys">
          <output aria-label="Helm order" className={`clip grow ${refusal ? 'danger' : order ? '' : 'muted'}`}>
            {order || 'No order: coast'}
          </output>
          <button className="bridge-small" aria-label="Take back a step" disabled={!order} onClick={() => press()}>
            ⌫
          </button>
          <button className="bridge-small" aria-label="What the keys mean" onClick={() => setExplaining(true)}>
            ?
          </button>
        </div>
      )}
      <div className="bridge-keys bridge-words" role="group" aria-label="Helm">
        {Object.keys(helm.vocabulary ?? {}).map((word) => (
          <button key={word} onClick={() => press(word)}>
            {word}
          </button>
        ))}
      </div>
      <p role="status" className={`bridge-outcome ${refusal ? 'danger' : ''}`}>
        {refusal?.message ??
          `${!order && card.helm ? `${card.helm}. ` : ''}Then facing ${clockPoint(flight.heading.bearing)}, course ${displacementText(flight.velocity)}.`}
      </p>
      {explaining && (
        <Dialog title={helm.title} size="small" onClose={() => setExplaining(false)}>
          <p>A key adds its order, and each further press adds one to its figure.</p>
          <HelmForms vessel={vessel} />
        </Dialog>
      )}
    </>
  );
}
