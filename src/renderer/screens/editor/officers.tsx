import { checkedName, freeName, asNamed } from '../../../shared/authoring/designs/naming';
import { ok } from '../../../shared/base/core/result';
import { LIMITS } from '../../../shared/base/text/limits';
import { oneLine } from '../../../shared/base/text/tidy';
import type { Officer, ScenarioTeam } from '../../../shared/model/scenario/scenario';
import { ROLES } from '../../../shared/team/sheet/roles';
import { RemoveButton, FormSection } from '../../ui/form-fields';
import { TextInput } from '../../ui/typed-input';

const USUAL_ROLES = ROLES.map(({ role }) => role);

interface OfficersProps {
  team: ScenarioTeam;
  set: (change: Partial<ScenarioTeam>) => void;
}

export function Officers({ team: { officers }, set }: OfficersProps) {
  const change = (index: number, officer: Officer) => set({ officers: officers.with(index, officer) });
  const roles = officers.map(({ role }) => role);
  const vacant = USUAL_ROLES.find((role) => !roles.includes(role)) ?? 'Officer';
  const add = () => set({ officers: [...officers, { role: freeName(vacant, asNamed(roles)), name: '' }] });
  const personName = (typed: string) => (oneLine(typed) === '' ? ok('') : checkedName(typed, 'person'));
  return (
    <FormSection title="Officers">
      <datalist id="officer-roles">
        {USUAL_ROLES.map((role) => (
          <option key={role} value={role} />
        ))}
      </datalist>
      {officers.map((officer, index) => (
        <div key={index} className="row">
          <TextInput
            label={`Role of officer ${index + 1}`}
            list="officer-roles"
            value={officer.role}
            read={(typed) => checkedName(typed, 'role', asNamed(roles.toSpliced(index, 1)))}
            onChange={(role) => change(index, { ...officer, role })}
          />
          <TextInput
            label={`Name of officer ${index + 1}`}
            placeholder="Name"
            className="grow"
            value={officer.name}
            read={personName}
            onChange={(name) => change(index, { ...officer, name })}
          />
          <RemoveButton what={`officer ${index + 1}`} onClick={() => set({ officers: officers.toSpliced(index, 1) })} />
        </div>
      ))}
      <div>
        <button disabled={officers.length >= LIMITS.officers} onClick={add}>
          Add an officer
        </button>
      </div>
    </FormSection>
  );
}
