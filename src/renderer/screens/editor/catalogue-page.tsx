import { useState } from 'react';
import { givesText } from '../../../shared/authoring/designs/bill';
import { checkedName } from '../../../shared/authoring/designs/naming';
import { designsInUse, withCatalogueRow } from '../../../shared/authoring/scenarios/scenario-edits';
import { findNamed, freeName } from '../../../shared/base/core/names';
import { LIMITS } from '../../../shared/base/text/limits';
import { listed } from '../../../shared/base/text/words';
import { changedRow } from '../../../shared/formats/scenario/rules-file';
import { KINDS } from '../../../shared/model/names/choices';
import { partsByName, type Kind, type Part } from '../../../shared/model/rules/catalogue';
import { defaultsOf } from '../../../shared/model/rules/editions';
import { DRIVE_FIGURES, PART_FIGURES } from '../../../shared/model/rules/part-figures';
import { valueAt, withValueAt, type Setting } from '../../../shared/model/rules/settings';
import type { Scenario } from '../../../shared/model/scenario/scenario';
import type { DesignPart } from '../../../shared/model/vessels/design';
import { CheckField, FormSection } from '../../ui/form-fields';
import { Menu } from '../../ui/menu';
import { TextInput } from '../../ui/typed-input';
import { fieldProps } from '../../workshop/bind';
import { edit, type EditorPageProps } from '../../workshop/draft';
import { SettingInput } from './rules-page';
import { SettingLine } from './setting-line';

const COLUMNS: readonly Setting[] = [
  ...PART_FIGURES.map((figure) => ({ ...figure, group: 'part', path: [figure.key] })),
  ...DRIVE_FIGURES.map((figure) => ({ ...figure, group: 'drive', path: ['drive', figure.key] })),
];

const columnsOf = (row: Part): Setting[] => COLUMNS.filter(({ group }) => row.drive || group !== 'drive');

const figureOf = (row: Part, { path, bounds }: Setting) =>
  (valueAt(row, path) ?? (bounds ? 0 : false)) as number | boolean;

function standing(row: Part, { rules }: Scenario): 'own' | 'changed' | undefined {
  const house = findNamed(defaultsOf(rules).parts, row.name);
  if (!house) return 'own';
  return Object.keys(changedRow(row, house)).length > 0 ? 'changed' : undefined;
}

const withParts = (draft: Scenario, parts: readonly Part[]) => ({ ...draft, rules: { ...draft.rules, parts } });

function RowEditor({ draft, index, row }: EditorPageProps & { index: number; row: Part }) {
  const { parts } = draft.rules;
  const house = findNamed(defaultsOf(draft.rules).parts, row.name);
  const set = (changed: Part) => edit(withCatalogueRow(draft, index, changed));
  const fit = (kind: Kind, on: boolean) => {
    const fits = KINDS.filter((each) => (each === kind ? on : row.fits.includes(each)));
    if (fits.length > 0) set({ ...row, fits });
  };
  const isThisRow = ({ part }: DesignPart) => partsByName(parts).get(part)?.name === row.name;
  const users = designsInUse(draft).filter((design) => design.parts.some(isThisRow));
  const others = [...defaultsOf(draft.rules).parts, ...parts.filter((other) => other !== row)];
  const readName = (typed: string) => checkedName(typed, 'part', others);
  return (
    <FormSection title={row.name}>
      {!house && <TextInput captioned label="Part name" {...fieldProps(row, set)('name')} read={readName} />}
      <div>
        <SettingLine
          label="Fits"
          meaning="The kinds of vessel that may have it."
          usual={house && listed(house.fits)}
          changed={row.fits.join() !== house?.fits.join()}
          reset={() => house && set({ ...row, fits: house.fits })}
        >
          {KINDS.map((kind) => (
            <CheckField key={kind} on={row.fits.includes(kind)} onChange={(on) => fit(kind, on)}>
              {kind}
            </CheckField>
          ))}
        </SettingLine>
        {columnsOf(row).map((column) => {
          const { label, meaning, path } = column;
          const [value, usual] = [figureOf(row, column), house && figureOf(house, column)];
          const put = (next: unknown) => set(withValueAt(row, path, next));

          return (
            <SettingLine
              key={label}
              label={label}
              meaning={meaning}
              usual={usual}
              changed={value !== usual}
              reset={() => put(usual)}
            >
              <SettingInput setting={column} value={value} set={put} />
            </SettingLine>
          );
        })}
      </div>
      <div className="row">
        <button disabled={users.length > 0} onClick={() => edit(withParts(draft, parts.toSpliced(index, 1)))}>
          Take it out of the catalogue
        </button>
        {users.length > 0 && <span className="muted">It is part of {listed(users.map(({ name }) => name))}.</span>}
      </div>
    </FormSection>
  );
}

export function CataloguePage({ draft }: EditorPageProps) {
  const { parts } = draft.rules;
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, parts.length - 1);
  const row = parts[index];
  const missing = defaultsOf(draft.rules).parts.filter(({ name }) => !findNamed(parts, name));
  const putBack = missing.map((part) => ({ label: part.name, run: () => add(part) }));
  const addOwn = () => add({ name: freeName('new part', parts), fits: ['ship'], mass: 1, cost: 1 });
  function add(part: Part): void {
    edit(withParts(draft, [...parts, part]));
    choose(parts.length);
  }
  return (
    <div className="workshop-page catalogue-page">
      <div className="stack">
        <div className="row">
          <button disabled={parts.length >= LIMITS.catalogueRows} onClick={addOwn}>
            Add a part of your own
          </button>
          {missing.length > 0 && <Menu label="Put a House part back" items={putBack} />}
        </div>
        <table className="catalogue" aria-label="Catalogue">
          <thead>
            <tr>
              <th>Part</th>
              <th className="num">Mass</th>
              <th className="num">Cost</th>
              <th>Gives</th>
            </tr>
          </thead>
          <tbody>
            {parts.map((part, at) => {
              const { drive } = part;
              const perRating = (base: number, each = 0) => (each ? `${base ? `${base} + ` : ''}${each} × N` : base);
              return (
                <tr key={at} data-open={at === index} onClick={() => choose(at)}>
                  <th scope="row">
                    <button className="quiet" aria-pressed={at === index}>
                      {drive ? `${part.name} N` : part.name}
                    </button>
                    {standing(part, draft) && <span className="badge warn">{standing(part, draft)}</span>}
                  </th>
                  <td className="num">{perRating(part.mass, drive?.massPerRating)}</td>
                  <td className="num">
                    {drive?.costPerRatingAndMass ? 'by mass' : perRating(part.cost, drive?.costPerRating)}
                  </td>
                  <td className="muted">{givesText(part)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {row && <RowEditor key={index} draft={draft} index={index} row={row} />}
    </div>
  );
}
