import { LIMITS } from '../../../shared/base/text/limits';
import type { Objective, Scenario } from '../../../shared/model/scenario/scenario';
import { sidesOf } from '../../../shared/model/scenario/sides';
import { FigureInput } from '../../ui/figure-input';
import { SelectField, RemoveButton, FormSection } from '../../ui/form-fields';
import { Menu } from '../../ui/menu';
import { edit, type EditorPageProps } from '../../workshop/draft';

function offers(draft: Scenario): { label: string; objective?: Objective }[] {
  const [side, foe] = sidesOf(draft.teams);
  const reach = draft.landmarks[0]?.name;
  return [
    { label: "Destroy another side's ships", objective: side && foe ? { side, destroy: foe } : undefined },
    {
      label: reach ? 'Reach a landmark' : 'Reach a landmark (put one on the map first)',
      objective: side && reach ? { side: foe ?? side, reach, within: 50, ships: 1 } : undefined,
    },
    { label: 'Hold out until a turn', objective: side ? { side, holdUntil: 20 } : undefined },
  ];
}

function Terms({
  draft,
  objective,
  set,
}: EditorPageProps & { objective: Objective; set: (objective: Objective) => void }) {
  if ('destroy' in objective) {
    const foes = sidesOf(draft.teams).filter((side) => side !== objective.side);
    return (
      <>
        destroys the ships of
        <SelectField
          label="Side to destroy"
          value={objective.destroy}
          options={foes}
          onChange={(destroy) => set({ ...objective, destroy })}
        />
      </>
    );
  }
  if ('holdUntil' in objective) {
    return (
      <>
        keeps the enemy from its objectives until turn
        <FigureInput
          label="Turn to hold until"
          bounds={{ min: 2, max: LIMITS.turn, step: 1 }}
          value={objective.holdUntil}
          onChange={(holdUntil) => set({ ...objective, holdUntil })}
        />
      </>
    );
  }
  return (
    <>
      brings
      <FigureInput
        label="Ships that must arrive"
        bounds={{ min: 1, max: LIMITS.vessels, step: 1 }}
        value={objective.ships}
        onChange={(ships) => set({ ...objective, ships })}
      />
      {objective.ships === 1 ? 'ship' : 'ships'} within
      <FigureInput
        label="Range to come within, k"
        bounds={{ min: 1, max: LIMITS.distance, step: 1, unit: 'k' }}
        value={objective.within}
        onChange={(within) => set({ ...objective, within })}
      />
      k of
      <SelectField
        label="Landmark to reach"
        value={objective.reach}
        options={draft.landmarks.map(({ name }) => name)}
        onChange={(reach) => set({ ...objective, reach })}
      />
    </>
  );
}

export function Objectives({ draft }: EditorPageProps) {
  const change = (objectives: readonly Objective[]) => edit({ ...draft, objectives });
  return (
    <FormSection title="Objectives">
      {draft.objectives.length === 0 && <p className="muted">With none, Control decides who has won.</p>}
      {draft.objectives.map((objective, index) => {
        const set = (changed: Objective) => change(draft.objectives.with(index, changed));
        // A side cannot destroy itself, so picking the target turns the objective round.
        const give = (side: string) =>
          set(
            'destroy' in objective && objective.destroy === side
              ? { side, destroy: objective.side }
              : { ...objective, side },
          );
        return (
          <div key={index} className="row wrap objective" role="group" aria-label={`Objective ${index + 1}`}>
            <SelectField label="Side" value={objective.side} options={sidesOf(draft.teams)} onChange={give} />
            <Terms draft={draft} objective={objective} set={set} />
            <span className="grow" />
            <RemoveButton
              what={`objective ${index + 1}`}
              onClick={() => change(draft.objectives.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div>
        <Menu
          label="Add an objective"
          className=""
          items={offers(draft).map(({ label, objective }) => ({
            label,
            disabled: !objective,
            run: () => objective && change([...draft.objectives, objective]),
          }))}
        />
      </div>
    </FormSection>
  );
}
