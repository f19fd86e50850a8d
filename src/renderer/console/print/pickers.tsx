import { Field } from '../../ui/field';

interface NamePickerProps {
  label: string;
  names: readonly string[];
  value: string | undefined;
  /** The wording of the choice of no name in particular, if there is one. */
  every?: string;
  onChange: (name: string | undefined) => void;
}

export function NamePicker({ label, names, value = '', every, onChange }: NamePickerProps) {
  return (
    <Field label={label}>
      <select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        {every && <option value="">{every}</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TurnPickerProps {
  open: number;
  /** None for the open turn, whichever that comes to be. */
  value: number | undefined;
  onChange: (turn: number | undefined) => void;
}

export function TurnPicker({ open, value, onChange }: TurnPickerProps) {
  const earlier = Array.from({ length: open - 1 }, (_, index) => `${open - 1 - index}`);
  return (
    <NamePicker
      label="Turn"
      names={earlier}
      every={`${open} (open)`}
      value={value?.toString()}
      onChange={(turn) => onChange(turn === undefined ? undefined : Number(turn))}
    />
  );
}
