import { useEffect, useState } from 'react';
import type { Declaration } from '../../../shared/model/orders/card';
import type { PublicRoom } from '../../../shared/model/room/public-room';
import type { OwnVessel } from '../../../shared/model/team/team-view';
import { blastOf, cautionText, type Struck } from '../../../shared/team/bridge/strikes';
import { useOnItsWay, useStation } from './use-station';

const GUARD_FALLS_MS = 6000;

interface GuardedProps {
  label: string;
  /** It stands on the guard, where it is read before the press. */
  caution?: string;
  /** Without one, there is nothing to fire. */
  declaration?: Declaration;
}

/** It takes two presses in two places, so that neither a pocket nor a double tap can fire. The guard falls back by itself. */
function GuardedButton({ label, caution, declaration }: GuardedProps) {
  const { view, room, link, trouble } = useStation();
  const [lifted, setLifted] = useState(false);
  const onItsWay = useOnItsWay('declare');
  // A shot made with no signal would go off at some later moment that nobody chose.
  const disabled = !declaration || onItsWay || room.held || trouble !== undefined || view.ending !== undefined;
  useEffect(() => {
    if (!lifted) return;
    const falls = setTimeout(() => setLifted(false), GUARD_FALLS_MS);
    return () => clearTimeout(falls);
  }, [lifted]);
  const press = () => {
    setLifted(false);
    if (declaration) link.send({ type: 'declare', declaration });
  };
  return (
    <div className="station-guarded">
      <button aria-pressed={lifted} disabled={disabled} onClick={() => setLifted(!lifted)}>
        Lift guard{caution && <small className="danger">{caution}</small>}
      </button>
      <button className="station-trigger" disabled={disabled || !lifted} onClick={press}>
        {onItsWay ? 'On its way…' : label}
      </button>
    </div>
  );
}

export const heldText = ({ auto }: PublicRoom): string =>
  auto ? 'Weapons held while the game is paused.' : 'Weapons held, until Control frees them.';

export function FireButton({ vessel, target, energy }: { vessel: OwnVessel; target?: string; energy?: number }) {
  const isAimed = target !== undefined && energy !== undefined && vessel.lasersReady > 0;
  const shot = isAimed ? ({ type: 'fire', vessel: vessel.name, target, energy } as const) : undefined;
  return <GuardedButton key={`${vessel.name} ${target} ${energy}`} label="FIRE LASER!" declaration={shot} />;
}

const RELATION_WORDS: Readonly<Record<Struck['relation'], string>> = {
  'own ship': ' (your ship)',
  friend: ' (friend)',
  transponder: ' (transponder)',
  contact: '',
  'friendly torpedo': ' (friend)',
};

/** Everyone inside a torpedo's blast, the team's own ships first. */
export function Blast({ torpedo }: { torpedo: OwnVessel }) {
  const { view } = useStation();
  const struck = blastOf(view, torpedo);
  const { lightRange, destroyRange } = view.rules.blast;
  return (
    <p className="station-blast muted">
      Within {lightRange}k: {struck.length === 0 && 'nothing that you know of'}
      {struck.map(({ name, range, relation }, index) => (
        <span key={name} data-relation={relation}>
          {index > 0 && ', '}
          {name} {range}k{RELATION_WORDS[relation]}
          {range <= destroyRange && ' destroyed'}
        </span>
      ))}
      .
    </p>
  );
}

export function DetonateButton({ torpedo }: { torpedo: OwnVessel }) {
  const { view, standing } = useStation();
  const declared = standing.waiting.some((waiting) => waiting.type === 'detonate' && waiting.vessel === torpedo.name);
  return (
    <GuardedButton
      key={torpedo.name}
      label="DETONATE!"
      caution={cautionText(blastOf(view, torpedo))}
      declaration={declared ? undefined : { type: 'detonate', vessel: torpedo.name }}
    />
  );
}
