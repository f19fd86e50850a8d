import type { ComponentProps } from 'react';

export interface ChooseProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  names?: readonly string[];
  /** These words offer the choice of nothing, whose value is the empty text. */
  none?: string;
  onChange: (value: string) => void;
}

/** The list is a native one, since typing a few letters finds a name in it. */
export function Choose({ names, onChange, none, children, ...select }: ChooseProps) {
  return (
    <select {...select} onChange={(event) => onChange(event.target.value)}>
      {none && <option value="">{none}</option>}
      {names?.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
      {children}
    </select>
  );
}
