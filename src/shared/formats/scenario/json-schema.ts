import type { JsonSchema } from '../../base/text/shapes';
import { SCENARIO_FILE } from './file-shape';

/** `resources/scenario.schema.json` is a copy of this for text editors, and a test keeps it up to date. */
export const SCENARIO_SCHEMA: JsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Contact: Red scenario',
  ...SCENARIO_FILE.schema,
};
