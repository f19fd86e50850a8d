import type { Result } from '../../shared/result';
import { readDesigns } from '../../shared/scenario/read-designs';
import { decodeText } from '../../shared/text/decode';
import type { Yard } from '../../shared/vessels/design';
import { load, type Input } from './input';
import { scenarioPath } from './scenarios';

function readBytes(bytes: Uint8Array): Result<Yard> {
  const text = decodeText(bytes);
  return text.ok ? readDesigns(text.value) : text;
}

/** The designs, legal or not, of a scenario, a design file or a design workbook. */
export const loadDesigns = (input: Input, name?: string): Result<Yard> =>
  load(typeof input === 'string' ? scenarioPath(input) : input, readBytes, name);
