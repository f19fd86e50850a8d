import { each, ok, refuse, type Result } from '../../base/core/result';
import type { Placed } from '../../base/text/shapes';
import { readYaml } from '../../base/text/yaml';
import { EDITIONS } from '../../model/rules/editions';
import { DEFAULT_BUDGET, type HouseRules } from '../../model/rules/rules';
import type { Design, DesignSet } from '../../model/vessels/design';
import { designVocabulary, partVocabulary, readCountedNames } from './counted-names';
import { DESIGN_FILE, type WrittenScenario } from './file-shape';
import { rulesFrom } from './rules-file';

export interface WrittenDesign {
  readonly name: string;
  readonly parts: readonly Placed<string>[];
  readonly carries: readonly Placed<string>[];
}

/** Legality is not checked here, so that an illegal design can still be priced. */
export function resolveDesigns(written: readonly WrittenDesign[], rules: HouseRules): Result<Design[]> {
  return each(written, (design) => {
    const parts = readCountedNames(design.parts, partVocabulary(rules));
    if (!parts.ok) return parts;
    const carries = readCountedNames(design.carries, designVocabulary(written));
    if (!carries.ok) return carries;
    const armored = carries.value.find(({ value }) => value.armored);
    if (armored) return refuse('bad-value', "Only a ship's own parts can be armored.", armored.place);
    return ok({
      name: design.name,
      parts: parts.value.map(({ value }) => ({ part: value.name, armored: value.armored })),
      carries: carries.value.map(({ value }) => value.name),
    });
  });
}

type WrittenDesigns = Pick<WrittenScenario, 'designs' | 'edition' | 'rules' | 'budget' | 'table'> &
  Partial<Pick<WrittenScenario, 'teams'>>;

export function designSetOf(file: WrittenDesigns): Result<DesignSet> {
  const { edition, budget = DEFAULT_BUDGET, table } = file;
  const defaults = EDITIONS[edition === 2 ? 2 : 1];
  const rules = file.rules ? rulesFrom(defaults, file.rules) : ok(defaults);
  const read = rules.ok ? designsOn({ rules: rules.value, budget, table }, file) : rules;
  const written = file.teams?.value ?? [];
  if (!read.ok || written.every((team) => team.budget === undefined)) return read;
  const teams = written.map((team) => ({
    budget: team.budget,
    vessels: team.vessels.map(({ value }) => ({ design: value.design.value })),
  }));
  return ok({ ...read.value, teams });
}

function designsOn({ rules, budget, table }: Omit<DesignSet, 'designs'>, file: WrittenDesigns): Result<DesignSet> {
  const written = (file.designs ?? []).map(({ name, value }) => ({ name, carries: [], ...value }));
  const designs = resolveDesigns(written, rules);
  return designs.ok ? ok({ rules, budget, designs: designs.value, ...(table && { table }) }) : designs;
}

/** Reads a design file or a scenario. The rules of `against`, if it is given, replace the file's own. */
export function readDesigns(text: string, against?: DesignSet): Result<DesignSet> {
  const tree = readYaml(text);
  const file = tree.ok ? DESIGN_FILE.read(tree.value, 'A design file') : tree;
  if (!file.ok) return file;
  return against ? designsOn(against, file.value) : designSetOf(file.value);
}
