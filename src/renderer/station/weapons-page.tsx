import { fromTo } from '../../shared/base/core/lists';
import { counted } from '../../shared/base/text/words';
import type { OwnVessel } from '../../shared/model/team/team-view';
import { fittingsOf } from '../../shared/model/vessels/figures';
import { hitsBought } from '../../shared/movement/vessels/reach';
import { targetsOf, whyNoShot, type Target } from '../../shared/team/station/weapons';
import { SelectField } from '../ui/field';
import { FormSection } from '../ui/form-fields';
import { usePressGuard } from '../ui/press-guard';
import { Blast, DetonateButton, FireButton } from './common/triggers';
import { useStandingText, WaitingShot } from './common/waiting-shot';
import { useArmed, useChoice, useOnItsWay, useStation } from './common/use-station';

const targetText = ({ name, range, relation }: Target): string =>
  `${name} ${range}k${relation === 'contact' ? '' : ` (${relation === 'transponder' ? relation : 'friend'})`}`;

function TargetOption({ target, most }: { target: Target; most: number }) {
  const { name, needs } = target;
  const hindrance = needs === undefined ? `: ${whyNoShot(target)}` : needs > most ? `: needs ${needs} energy` : '';
  return (
    <option value={name} disabled={hindrance !== ''}>
      {targetText(target) + hindrance}
    </option>
  );
}

interface Aim {
  readonly target: string;
  readonly energy?: number;
}

function Laser({ vessel }: { vessel: OwnVessel }) {
  const { view } = useStation();
  const [kept, keep] = useChoice<Aim & { turn: number }>(`aim of ${vessel.name}`);
  const aim = kept?.turn === view.turn ? kept : undefined;
  const setAim = (chosen: Aim) => keep({ ...chosen, turn: view.turn });
  const targets = targetsOf(view, vessel);
  // A target that has gone is never swapped for another under the officer's thumb.
  const target = targets.find(({ name }) => name === aim?.target);
  const most = Math.min(view.rules.laser.maxEnergy, vessel.energyForLasers);
  const needed = target?.needs ?? Infinity;
  const energies = fromTo(needed, most);
  const energy = energies.find((each) => each === aim?.energy) ?? energies[0];
  const recharging = vessel.lasersRecharging > 0 ? `, ${vessel.lasersRecharging} recharging` : '';

  return (
    <FormSection title={vessel.name}>
      <p className="muted">
        {counted(vessel.lasersReady, 'laser')} ready{recharging}, with {vessel.energyForLasers} energy free.
      </p>
      <div className="station-aim">
        <SelectField label="Target" value={target?.name ?? ''} onChange={(name) => setAim({ target: name })}>
          <option value="">{targets.length > 0 ? 'Choose…' : 'No contacts'}</option>
          {targets.map((each) => (
            <TargetOption key={each.name} target={each} most={most} />
          ))}
        </SelectField>
        <SelectField
          label="Energy"
          disabled={energy === undefined}
          names={energies.map((each) => [each, `${each}: ${counted(hitsBought(each, needed, view.rules), 'hit')}`])}
          value={energy ?? ''}
          onChange={(chosen) => target && setAim({ target: target.name, energy: Number(chosen) })}
        />
      </div>
      <FireButton vessel={vessel} target={target?.name} energy={energy} />
    </FormSection>
  );
}

export function WeaponsPage() {
  const { room, standing } = useStation();
  const view = useArmed();
  const standingText = useStandingText();
  const guard = usePressGuard(standing.waiting.length);
  const onItsWay = useOnItsWay('declare');
  const able = view.vessels.filter(({ commanded }) => commanded);
  const lasers = able.filter((vessel) => fittingsOf(vessel, view.rules).lasers.length > 0);
  const warheads = able.filter((vessel) => fittingsOf(vessel, view.rules).warhead);
  const news = view.news.filter(({ turn, type }) => turn === view.turn && type !== 'message');

  return (
    <div className="station-page stack">
      <p role="status" className={`station-standing ${room.held ? 'warn' : 'good'}`}>
        {standingText}
      </p>
      <div role="log" aria-label="This turn" tabIndex={0} className="card stack station-log" {...guard}>
        {onItsWay && <p className="warning">Your declaration is on its way.</p>}
        {standing.waiting.map((declaration, index) => (
          <WaitingShot key={index} declaration={declaration} />
        ))}
        {news.map(({ text }, index) => <p key={index}>{text}</p>).toReversed()}
        {news.length + standing.waiting.length === 0 && <p className="muted">No shot or blast so far this turn.</p>}
      </div>
      {lasers.map((vessel) => (
        <Laser key={vessel.name} vessel={vessel} />
      ))}
      {warheads.map((vessel) => (
        <FormSection key={vessel.name} title={vessel.name}>
          <Blast torpedo={vessel} />
          <DetonateButton torpedo={vessel} />
        </FormSection>
      ))}
      {lasers.length + warheads.length === 0 && <p className="empty">You have no laser, and no torpedo in flight.</p>}
    </div>
  );
}
