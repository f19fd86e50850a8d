import { groupedBy, sum } from '../../../shared/base/core/lists';
import { fittingsOf } from '../../../shared/model/vessels/figures';
import { drawable, energyInTurn } from '../../../shared/movement/energy/energy';
import { energyAsked, type EnergyUse } from '../../../shared/team/bridge/systems';
import { CardWarning, EnergyBar, RechargeKey, useSetBox } from '../bridge/systems';
import { useBridge } from '../bridge/use-bridge';
import { Half, VesselChoice } from './rows';

const ASKERS: Readonly<Record<EnergyUse, string>> = {
  upkeep: 'Upkeep',
  shots: 'Weapons',
  thrusters: 'Navigator: turn',
  engines: 'Navigator: burn',
  scan: 'Sensors',
};

function Ledger() {
  const { planned, vessel, vesselForecast } = useBridge();
  const fittings = fittingsOf(vessel, planned.rules);
  const { energy } = vesselForecast.move;
  const uses = energyAsked(vesselForecast.move);
  const asked = sum(uses, (use) => use.asked);
  const short = asked - sum(uses, ({ paid }) => paid);
  const supplies = [
    ['Solar', energy.solar, fittings.solar],
    ['Reactors', energy.reactor, fittings.reactor],
    ['Batteries', energy.drawn, drawable(fittings, vessel) + vessel.spent.battery],
  ] as const;
  const working = supplies.filter(([, , most]) => most > 0);
  return (
    <div className="post-block post-ledger">
      <dl aria-label="Asked for">
        <div className={short > 0 ? 'danger' : undefined}>
          <dt>Asked for</dt> <dd>{asked}</dd>
        </div>
        {uses.map(({ use, asked, paid }) => (
          <div key={use} data-use={use} className={paid < asked ? 'danger' : undefined}>
            <dt>{ASKERS[use]}</dt> <dd>{paid < asked ? `${paid} of ${asked}` : asked}</dd>
          </div>
        ))}
      </dl>
      <dl aria-label="There is">
        <div>
          <dt>There is</dt> <dd>{energyInTurn(fittings, vessel)}</dd>
        </div>
        {working.map(([name, used, most]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{`${used} of ${most}`}</dd>
          </div>
        ))}
        <div className="muted">
          <dt>Spare, stored</dt> <dd>{energy.stored}</dd>
        </div>
        <div className="muted">
          <dt>Reported energy</dt> <dd>{energy.reported}</dd>
        </div>
      </dl>
    </div>
  );
}

function Reactor() {
  const { planned, vessel, vesselForecast } = useBridge();
  const set = useSetBox();
  const most = fittingsOf(vessel, planned.rules).reactor;
  const { card, energy } = vesselForecast.move;
  const output = typeof card.reactor === 'number' ? Math.min(most, card.reactor) : energy.reactor;
  if (most === 0) return <p className="muted">{vessel.name} has no working reactor.</p>;
  const step = (face: string, label: string, reactor: number) => (
    <button aria-label={label} disabled={reactor < 1 || reactor > most} onClick={() => set('reactor', { reactor })}>
      {face}
    </button>
  );
  return (
    <div className="bridge-keys" role="group" aria-label="Reactor" data-repeats>
      <b>Reactor</b>
      {step('−', 'Less reactor', output - 1)}
      <output>{output}</output>
      {step('+', 'More reactor', output + 1)}
      <button aria-pressed={card.reactor === undefined} onClick={() => set('reactor', {})}>
        As needed
      </button>
      <RechargeKey />
    </div>
  );
}

function Charges() {
  const { planned, vessel, vesselForecast } = useBridge();
  const { batteryCapacity } = vessel;
  if (batteryCapacity === 0) return <p className="post-block post-fill muted">{vessel.name} has no working battery.</p>;
  return (
    <section className="post-block post-charges" aria-label="Charge">
      <h2 className="eyebrow">Charge of {batteryCapacity}, if nothing changes</h2>
      <ol>
        {vesselForecast.charges.map((charge, turns) => (
          <li key={turns}>
            <span className="post-level">
              <i style={{ height: `${(100 * charge) / batteryCapacity}%` }} />
            </span>
            <b className={charge === 0 ? 'danger' : undefined}>{charge}</b>{' '}
            <small className="muted">{turns === 0 ? 'now' : `turn ${planned.turn + turns}`}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Damage() {
  const { vessel } = useBridge();
  return (
    <ul className="post-block post-parts" aria-label="Damage">
      {[...groupedBy(vessel.parts, ({ part }) => part)].map(([part, same]) => {
        const wrecked = same.filter(({ state }) => state === 'wrecked').length;
        const damaged = same.filter(({ state }) => state === 'damaged').length;
        return (
          <li key={part} className={`badge ${wrecked ? 'danger' : damaged ? 'warn' : ''}`}>
            {same.length > 1 ? `${same.length} × ${part}` : part}
            {wrecked ? `, ${wrecked} wrecked` : ''}
            {damaged ? `, ${damaged} damaged` : ''}
          </li>
        );
      })}
    </ul>
  );
}

export function EnergyPost() {
  return (
    <>
      <Half>
        <VesselChoice also={({ kind, status }) => kind === 'drone' && status !== 'carried'} />
        <Ledger />
      </Half>
      <Half>
        <Charges />
        <Damage />
        <div className="post-block post-controls">
          <CardWarning />
          <EnergyBar />
          <Reactor />
        </div>
      </Half>
    </>
  );
}
