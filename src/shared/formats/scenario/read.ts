import { nameKey } from '../../base/core/names';
import { done, each, ok, refuse, type Result } from '../../base/core/result';
import { readYaml } from '../../base/text/yaml';
import type { Landmark, Scenario } from '../../model/scenario/scenario';
import type { DesignSet } from '../../model/vessels/design';
import { designProblems } from '../../movement/vessels/design-problems';
import { SCENARIO_FILE, type WrittenScenario } from './file-shape';
import { designSetOf } from './read-designs';
import { readObjective } from './read-objectives';
import { readTeams } from './read-teams';

export function readScenario(text: string): Result<Scenario> {
  const tree = readYaml(text);
  const file = tree.ok ? SCENARIO_FILE.read(tree.value, 'A scenario') : tree;
  return file.ok ? scenarioOf(file.value) : file;
}

function scenarioOf(file: WrittenScenario): Result<Scenario> {
  const { name = 'Untitled', description = '', seed } = file;
  const read = designSetOf(file);
  if (!read.ok) return read;
  const designSet = read.value;
  const legal = checkDesigns(file, designSet);
  if (!legal.ok) return legal;
  const teams = readTeams(file.teams, designSet);
  if (!teams.ok) return teams;
  const landmarks = readLandmarks(file);
  if (!landmarks.ok) return landmarks;
  const objectives = each(file.objectives ?? [], (written) => readObjective(written, teams.value, landmarks.value));
  if (!objectives.ok) return objectives;
  return ok({
    name,
    description,
    ...(seed !== undefined && { seed }),
    ...designSet,
    teams: teams.value,
    landmarks: landmarks.value,
    objectives: objectives.value,
  });
}

function checkDesigns(file: WrittenScenario, designSet: DesignSet): Result<void> {
  // Carried designs come first, so that a fault in a drone is reported for the drone and not for its ship.
  const designs = designSet.designs.map((design, index) => ({ design, place: file.designs?.[index]?.place }));
  for (const { design, place } of designs.toSorted((a, b) => a.design.carries.length - b.design.carries.length)) {
    const problems = designProblems(design, designSet);
    if (problems.length > 0) {
      return refuse('illegal-design', `${design.name} is not a legal design. ${problems.join(' ')}`, place);
    }
  }
  return done;
}

function readLandmarks({ landmarks = [] }: WrittenScenario): Result<Landmark[]> {
  const keys = landmarks.map(({ name }) => nameKey(name.value));
  return each(landmarks, ({ name, at }, index) =>
    keys.indexOf(nameKey(name.value)) < index
      ? refuse('duplicate-name', `There is already a landmark ${name.value}.`, name.place)
      : ok({ name: name.value, position: at }),
  );
}
