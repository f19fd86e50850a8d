import { useState, type ReactNode } from 'react';
import { checkedName } from '../../../shared/authoring/designs/naming';
import { aimedAt, copyOf, snapToClockFace, onClockFace } from '../../../shared/authoring/scenarios/placing';
import {
  placementsOf,
  withLandmark,
  withoutLandmark,
  withoutPlacement,
  withPlacement,
  withPlacementIn,
} from '../../../shared/authoring/scenarios/scenario-edits';
import { refuse, type Result } from '../../../shared/base/core/result';
import { ZERO, type Vec } from '../../../shared/base/space/vector';
import { LIMITS } from '../../../shared/base/text/limits';
import { vesselNameProblem } from '../../../shared/model/names/vessel-names';
import type { Landmark, Placement, Scenario, ScenarioTeam } from '../../../shared/model/scenario/scenario';
import { TORPEDO } from '../../../shared/model/vessels/design';
import { landmarkMarker } from '../../../shared/team/replay/plot';
import { FigureInput } from '../../ui/figure-input';
import { SelectField } from '../../ui/form-fields';
import { Menu } from '../../ui/menu';
import { TextInput } from '../../ui/typed-input';
import { edit, type EditorPageProps } from '../../workshop/draft';
import { AxisFields, ClockFields, DirectionFields, PolarFields } from './vector-fields';

interface InspectorProps extends EditorPageProps {
  select: (id: string | undefined) => void;
}

const placesBeside = (draft: Scenario, self: Landmark): Landmark[] => [
  { name: 'the origin', position: ZERO },
  ...[...draft.landmarks, ...placementsOf(draft)].filter((place) => place !== self),
];

const numbered = (places: readonly Landmark[]) => places.map(({ name }, index) => [String(index), name] as const);

interface PositionFieldsProps extends EditorPageProps {
  self: Landmark;
  level?: boolean;
  move: (position: Vec) => void;
  children?: ReactNode;
}

function PositionFields({ draft, self, level, move, children }: PositionFieldsProps) {
  const places = placesBeside(draft, self);
  const [from, setFrom] = useState('0');
  return (
    <>
      <SelectField
        captioned
        label="Range and direction from"
        value={from}
        options={numbered(places)}
        onChange={setFrom}
      />
      <div className="polar-grid">
        {['', 'k', 'Bearing', 'Elevation'].map((heading) => (
          <span key={heading} className="field-label num" aria-hidden>
            {heading}
          </span>
        ))}
        <span>Position</span>
        <PolarFields
          of="position"
          level={level}
          from={places[Number(from)]?.position}
          value={self.position}
          onChange={move}
        />
        {children}
      </div>
      <AxisFields level={level} value={self.position} onChange={move} />
    </>
  );
}

export function VesselInspector({
  draft,
  select,
  team,
  vessel,
}: InspectorProps & { team: ScenarioTeam; vessel: Placement }) {
  const set = (change: Partial<Placement>) => edit(withPlacement(draft, vessel.name, change));
  const level = onClockFace(vessel.design, draft);
  const places = placesBeside(draft, vessel);
  const designs = new Set([...draft.designs, TORPEDO].map(({ name }) => name)).add(vessel.design);

  function readName(typed: string): Result<string> {
    const problem = vesselNameProblem(typed);
    const others = placementsOf(draft).filter((other) => other !== vessel);
    return problem ? refuse('bad-name', problem) : checkedName(typed, 'vessel', others);
  }
  function copy(): void {
    const twin = copyOf(draft, vessel);
    edit(withPlacementIn(draft, team.name, twin));
    select(twin.name);
  }

  return (
    <>
      <TextInput
        captioned
        label="Vessel name"
        value={vessel.name}
        read={readName}
        onChange={(name) => {
          set({ name });
          select(name);
        }}
      />
      <div className="editor-columns halves">
        <SelectField
          captioned
          label="Team"
          value={team.name}
          options={draft.teams.map(({ name }) => name)}
          onChange={(name) => edit(withPlacementIn(draft, name, vessel))}
        />
        <SelectField
          captioned
          label="Design"
          value={vessel.design}
          options={[...designs]}
          onChange={(design) => set(snapToClockFace({ ...vessel, design }, draft))}
        />
      </div>
      <PositionFields draft={draft} self={vessel} level={level} move={(position) => set({ position })}>
        {!level && (
          <>
            <span>Vector</span>
            <PolarFields
              of="vector"
              idle={vessel.heading}
              value={vessel.velocity}
              onChange={(velocity) => set({ velocity })}
            />
            <span>Heading</span>
            <span />
            <DirectionFields of="heading" step={1} value={vessel.heading} onChange={(heading) => set({ heading })} />
          </>
        )}
      </PositionFields>
      {level && <ClockFields vessel={vessel} set={set} />}
      <div className="editor-columns halves">
        <Menu
          label="Aim it at"
          className="inspector-aim"
          items={places.map(({ name, position }) => ({
            label: name,
            run: () => set(aimedAt(vessel, position, draft)),
          }))}
        />
        <FigureInput
          captioned
          label="Arrives on turn"
          bounds={{ min: 1, max: LIMITS.turn, step: 1 }}
          value={vessel.arrives ?? 1}
          onChange={(turn) => set({ arrives: turn > 1 ? turn : undefined })}
        />
      </div>
      <div className="row">
        <button onClick={copy}>Copy</button>
        <button onClick={() => edit(withoutPlacement(draft, vessel.name))}>Remove</button>
      </div>
    </>
  );
}

export function LandmarkInspector({ draft, select, landmark }: InspectorProps & { landmark: Landmark }) {
  const others = draft.landmarks.filter((other) => other !== landmark);
  return (
    <>
      <TextInput
        captioned
        label="Landmark name"
        value={landmark.name}
        read={(typed) => checkedName(typed, 'landmark', others)}
        onChange={(name) => {
          edit(withLandmark(draft, landmark.name, { name }));
          select(landmarkMarker({ ...landmark, name }).id);
        }}
      />
      <PositionFields
        draft={draft}
        self={landmark}
        move={(position) => edit(withLandmark(draft, landmark.name, { position }))}
      />
      <p className="muted">A landmark is on every team's sheet. Nothing hits it.</p>
      <div className="row">
        <button onClick={() => edit(withoutLandmark(draft, landmark.name))}>Remove</button>
      </div>
    </>
  );
}
