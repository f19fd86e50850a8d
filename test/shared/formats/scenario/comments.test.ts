import { expect, test } from 'vitest';
import { withoutTeam } from '../../../../src/shared/authoring/scenarios/scenario-edits';
import { commentsIn, withComments } from '../../../../src/shared/formats/scenario/comments';
import { readScenario } from '../../../../src/shared/formats/scenario/read';
import { scenarioText } from '../../../../src/shared/formats/scenario/write';
import { must } from '../../../support/games';

const FILE = `name: "Trial # 1"
budget: 120
description: >-
  Two ships
  meet.
seed: "007"
rules:
  opportunityFire: false
designs:
  Sloop:
    parts:
      - command module
      - 2 engines
      - reactor
teams:
  - name: Blue
    briefing: |
      Hold.
      Then run.
    vessels:
      - name: Valiant
        design: Sloop
        at:
          - 0
          - 10
          - 0
  - name: Red
    vessels:
      - { name: Marauder, design: Sloop, at: 90k 0 +0 }
landmarks: []
`;
const scenario = must(readScenario(FILE));
const LINES = FILE.split('\n');

test('a comment over or after any line is saved once, and changes nothing in the scenario', () => {
  const commented = LINES.flatMap((line, at) => [LINES.with(at, `# why\n${line}`), LINES.with(at, `${line} # why`)])
    .map((lines) => lines.join('\n'))
    // Within a block of prose it is no comment.
    .filter((text) => JSON.stringify(readScenario(text)) === JSON.stringify(readScenario(FILE)));
  expect(commented.length).toBeGreaterThan(50);
  for (const text of commented) {
    const saved = withComments(scenarioText(scenario), commentsIn(text));
    expect(saved.match(/# why/g), text).toHaveLength(1);
    expect(must(readScenario(saved)), saved).toEqual(scenario);
  }
});

test('comments stay with what they are about, and those of what is removed go to the foot', () => {
  const text = `# Our game\n${FILE}`
    .replace('name: Blue', 'name: Blue # the juniors')
    .replace('  - name: Red', '  # Control flies these\n  - name: Red')
    .replace('false', 'false # shouts only');
  const saved = withComments(scenarioText(withoutTeam(scenario, 0)), commentsIn(text));
  expect(saved).toMatch(/^# Our game\nname:/);
  expect(saved).toContain('opportunityFire: false # shouts only\n');
  expect(saved).toContain('  # Control flies these\n  - name: Red\n');
  expect(saved).toMatch(/\n# the juniors\n$/);
});
