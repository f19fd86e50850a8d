import { EDITION_NAMES } from '../../shared/model/rules/editions';
import type { Edition } from '../../shared/model/rules/rules';
import { SelectField } from '../ui/form-fields';

const OPTIONS = [...EDITION_NAMES].map(([edition, name]) => [String(edition), name] as const);

export function EditionField({ value, onChange }: { value: Edition; onChange: (edition: Edition) => void }) {
  const choose = (chosen: string) =>
    onChange([...EDITION_NAMES.keys()].find((each) => String(each) === chosen) ?? value);
  return <SelectField captioned label="House figures" value={String(value)} options={OPTIONS} onChange={choose} />;
}
