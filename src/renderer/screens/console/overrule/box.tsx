import { distinct } from '../../../../shared/base/core/lists';
import { namesOf } from '../../../../shared/base/core/names';
import { printedVector } from '../../../../shared/base/space/direction';
import { directionText, motionText, positionText } from '../../../../shared/base/space/notation';
import {
  OVERRULE_BOXES,
  type FormName,
  type OverruleBox,
  type OverruleInput,
} from '../../../../shared/control/overrule/forms';
import type { Game } from '../../../../shared/model/game/game';
import { newSideWarning } from '../../../../shared/model/scenario/scenario';
import { TORPEDO } from '../../../../shared/model/vessels/design';
import { partLabels } from '../../../../shared/model/vessels/figures';
import { dronesAndTorpedoesOf, findVessel } from '../../../../shared/model/vessels/fleet';
import { PART_STATES } from '../../../../shared/model/names/choices';
import { isGone, type Vessel } from '../../../../shared/model/vessels/vessel';
import { warningText } from '../../../../shared/model/vessels/warning';
import { SelectField, TextField } from '../../../ui/field';
import { VesselOptions } from '../common/choose';

interface BoxProps {
  game: Game;
  form: FormName;
  box: OverruleBox;
  written: OverruleInput;
  onChange: (text: string) => void;
}

function choicesFor(box: OverruleBox, game: Game, vessel: Vessel | undefined): readonly string[] | undefined {
  const parts = vessel ? partLabels(vessel) : [];
  if (box === 'team') return namesOf(game.teams);
  if (box === 'design') return distinct(namesOf([...game.designs, TORPEDO]));
  if (box === 'state') return PART_STATES;
  if (box === 'part') return parts;
  if (box !== 'on') return undefined;
  const harmed = parts.filter((_, index) => vessel?.parts[index]?.state !== 'working');
  return [...harmed, ...namesOf(dronesAndTorpedoesOf(game, vessel?.name ?? '').filter(isGone))];
}

const figuresOf = ({ position, velocity, heading, charge }: Vessel): OverruleInput => ({
  at: positionText(position),
  vector: motionText(printedVector(velocity)),
  heading: directionText(heading),
  charge: String(charge),
});

export function OverruleField({ game, form, box, written, onChange }: BoxProps) {
  const { label, hint } = OVERRULE_BOXES[box];
  const value = written[box] ?? '';
  const vessel = findVessel(game, written.vessel ?? '');
  if (box === 'vessel') {
    return (
      <SelectField label={label} none="Choose" value={value} onChange={onChange}>
        <VesselOptions game={game} only={form === 'restore' ? isGone : undefined} />
      </SelectField>
    );
  }
  const names = choicesFor(box, game, vessel);
  if (names) {
    const part = box === 'part' && vessel ? vessel.parts[names.indexOf(value)] : undefined;
    return (
      <SelectField
        label={label}
        hint={part && `now ${part.state}${part.armored ? ', and built with armor' : ''}`}
        names={names}
        none={box === 'on' ? 'All of the latest shot or blast' : 'Choose'}
        value={value}
        onChange={onChange}
      />
    );
  }
  const newSide = box === 'side' && newSideWarning(game.teams, written.name ?? '', value);
  const now = form === 'set' && vessel ? figuresOf(vessel)[box] : undefined;
  const shownHint = newSide ? <span className="warn">{warningText(newSide)}</span> : hint;
  return <TextField label={label} hint={shownHint} value={value} placeholder={now} onChange={onChange} />;
}
