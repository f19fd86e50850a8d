import { readFigure, type Bounds } from '../../shared/base/text/figures';
import { oneLine } from '../../shared/base/text/tidy';
import { TypedInput, type TypedInputProps } from './typed-input';

interface FigureInputProps extends Omit<TypedInputProps<number>, 'show' | 'read'> {
  bounds: Bounds;
}

/** Two decimals say all that matters of a range or an angle worked back from x, y and z. */
const shown = (figure: number): string => String(Number(figure.toFixed(Math.abs(figure) < 1 ? 4 : 2)) + 0);

export function FigureInput({ bounds, className = '', ...input }: FigureInputProps) {
  return (
    <TypedInput
      {...input}
      className={`figure-input ${className}`}
      inputMode={bounds.min < 0 ? 'text' : 'decimal'}
      show={shown}
      read={(typed) => readFigure(oneLine(typed), 'The figure here', bounds)}
    />
  );
}
