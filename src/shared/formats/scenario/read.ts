import { nameKey } from '../../base/core/names';
import { done, each, ok, refuse, type Result } from '../../base/core/result';
import { bodiesOf } from '../../base/space/bodies';
import { LIMITS } from '../../base/text/limits';
import { readYaml } from '../../base/text/yaml';
import { contactNameProblem } from '../../model/names/vessel-names';
import { type Landmark, type Scenario } from '../../model/scenario/scenario';
import type { DesignSet } from '../../model/vessels/design';
import { checkLegal } from '../../movement/vessels/design-problems';
import { SCENARIO_FILE, type WrittenScenario } from './file-shape';
import { designSetOf } from './read-designs';
import { readFirstCards } from './read-first-cards';
import { checkStartsClear, readStarts } from './read-starts';
import { readEvents, readObjective } from './read-story';
import { readTeams, type ScenarioStage } from './read-teams';

/** A `draft` may have illegal designs, no teams or empty ones, and vessels that cannot fly as they are placed. */
export function readScenario(text: string, stage: ScenarioStage = 'ready'): Result<Scenario> {
  const tree = readYaml(text);
  const file = tree.ok ? SCENARIO_FILE.read(tree.value, 'A scenario') : tree;
  return file.ok ? scenarioOf(file.value, stage) : file;
}

function scenarioOf(file: WrittenScenario, stage: ScenarioStage): Result<Scenario> {
  const { name = 'Untitled', description = '', seed, endsAfter, refit, next } = file;
  const read = designSetOf(file);
  if (!read.ok) return read;
  const designSet = read.value;
  const legal = stage === 'draft' ? done : checkDesigns(file, designSet);
  if (!legal.ok) return legal;
  const listed = readTeams(file.teams, designSet, stage);
  if (!listed.ok) return listed;
  const roster = { ...designSet, teams: listed.value, written: file.teams.value, stage };
  const teams = readStarts(roster);
  if (!teams.ok) return teams;
  const landmarks = readLandmarks(file, stage);
  if (!landmarks.ok) return landmarks;
  const cast = { ...roster, teams: teams.value, landmarks: landmarks.value };
  const clear = stage === 'draft' ? done : checkStartsClear(cast, bodiesOf(cast));
  if (!clear.ok) return clear;
  const objectives = each(file.objectives ?? [], (written) => readObjective(written, cast));
  if (!objectives.ok) return objectives;
  const ordered = readFirstCards(cast);
  if (!ordered.ok) return ordered;
  const events = readEvents(file.events ?? [], cast);
  if (!events.ok) return events;
  const story = { ...(events.value.length > 0 && { events: events.value }), ...(endsAfter && { endsAfter }) };
  const campaign = { ...(refit !== undefined && { refit }), ...(next !== undefined && { next }) };
  const placed = { teams: ordered.value, landmarks: landmarks.value, objectives: objectives.value, ...story };
  return ok({ name, description, ...(seed !== undefined && { seed }), ...designSet, ...placed, ...campaign });
}

function checkDesigns(file: WrittenScenario, designSet: DesignSet): Result<unknown> {
  // Carried designs come first, so that a fault in a drone is reported for the drone and not for its ship.
  const designs = designSet.designs.map((design, index) => ({ design, place: file.designs?.[index]?.place }));
  designs.sort((a, b) => a.design.carries.length - b.design.carries.length);
  return each(designs, ({ design, place }) => checkLegal(design, designSet, place));
}

function readLandmarks({ landmarks = [] }: WrittenScenario, stage: ScenarioStage): Result<Landmark[]> {
  const oneTooMany = stage === 'ready' && landmarks.filter(({ radius }) => radius)[LIMITS.bodies];
  if (oneTooMany) {
    return refuse(
      'too-many',
      `A scenario has at most ${LIMITS.bodies} landmarks with a radius.`,
      oneTooMany.name.place,
    );
  }
  const keys = landmarks.map(({ name }) => nameKey(name.value));
  return each(landmarks, ({ name, at, radius }, index) => {
    const problem = contactNameProblem(name.value, 'landmark');
    if (problem) return refuse('bad-name', problem, name.place);
    return keys.indexOf(nameKey(name.value)) < index
      ? refuse('name-taken', `There is already a landmark ${name.value}.`, name.place)
      : ok({ name: name.value, position: at, ...(radius && { radius }) });
  });
}
