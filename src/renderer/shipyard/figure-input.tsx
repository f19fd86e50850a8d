import { ok } from '../../shared/result';
import { readFigure, type Bounds } from '../../shared/text/figures';
import { oneLine } from '../../shared/text/tidy';
import { TypedInput, type TypedInputProps } from './typed-input';

interface FigureInputProps extends Omit<TypedInputProps<number>, 'show' | 'read'> {
  bounds: Bounds;
  /** The figure that an empty box stands for. Left out, an empty box is refused. */
  blank?: number;
}

/** Two decimals say all that matters of a range or an angle worked back from x, y and z. */
const shown = (figure: number): string => String(Number(figure.toFixed(Math.abs(figure) < 1 ? 4 : 2)) + 0);

export function FigureInput({ bounds, blank, className = '', ...input }: FigureInputProps) {
  return (
    <TypedInput
      {...input}
      className={`figure-input ${className}`}
      inputMode={bounds.min < 0 ? 'text' : 'decimal'}
      show={(figure) => (figure === blank ? '' : shown(figure))}
      read={(typed) =>
        blank !== undefined && oneLine(typed) === '' ? ok(blank) : readFigure(oneLine(typed), 'This', bounds)
      }
    />
  );
}
