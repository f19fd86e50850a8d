import type { JsonSchema } from '../../base/text/shapes';
import { SCENARIO_FILE } from './file-shape';

/** For text editors. `resources/scenario.schema.json` is a copy, which a test keeps true. */
export const SCENARIO_SCHEMA: JsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Contact: Red scenario',
  ...SCENARIO_FILE.schema,
};
