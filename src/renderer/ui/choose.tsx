import type { ComponentProps } from 'react';

export interface ChooseProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  /** Each is a value, or a value and the words that stand for it. */
  names?: readonly (string | readonly [value: string | number, words: string])[];
  /** These words offer the choice of nothing, whose value is the empty text. */
  none?: string;
  onChange: (value: string) => void;
}

/** The list is a native one, since typing a few letters finds a name in it. */
export function Choose({ names = [], onChange, none, children, ...select }: ChooseProps) {
  const options = names.map((name) => (typeof name === 'string' ? [name, name] : name));
  return (
    <select {...select} onChange={(event) => onChange(event.target.value)}>
      {none && <option value="">{none}</option>}
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
      {children}
    </select>
  );
}
