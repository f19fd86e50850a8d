// Counts every test, and each further check as one more. A test that did not run has failed.
import { readFileSync } from 'node:fs';

const [report, testStatus, ...checks] = process.argv.slice(2);
const { testResults: files = [] } = JSON.parse(readFileSync(report, 'utf8') || '{}');

const tests = files.flatMap(({ status, assertionResults }) =>
  assertionResults.length > 0 ? assertionResults.map((test) => test.status === 'passed') : [status === 'passed'],
);
if (testStatus !== '0' && tests.every(Boolean)) tests.push(false);

const results = [...tests, ...checks.map((status) => status === '0')];
const failed = results.filter((passed) => !passed).length;
console.log(`${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
