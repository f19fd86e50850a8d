import { parentPort } from 'node:worker_threads';
import { playBatch } from '../../shared/authoring/simulation/simulate';
import type { Scenario } from '../../shared/model/scenario/scenario';

// Figures are cached by the identity of a scenario's rules and designs, so its batches share one copy.
let last: { readonly text: string; readonly scenario: Scenario } | undefined;

parentPort?.on('message', ({ text, seeds }: { text: string; seeds: string[] }) => {
  if (last?.text !== text) last = { text, scenario: JSON.parse(text) as Scenario };
  parentPort?.postMessage(playBatch({ scenario: last.scenario, seeds }));
});
