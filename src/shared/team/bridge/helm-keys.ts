import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { helmOf } from '../../movement/helm/helms';
import { readSteps } from '../../movement/helm/helm-order';

/** A key adds its word to the order, and each further press adds one to its figure. With no word, it takes one back. */
export function afterKey({ rules }: TeamView, vessel: OwnVessel, order: string, word?: string): string {
  const { vocabulary = {} } = helmOf(vessel, rules);
  const read = readSteps(order, vocabulary, []);
  const steps = read.ok ? read.value : [];
  const texts = steps.map(({ text }) => text);
  const last = steps.at(-1);
  const [least, most] = (last && vocabulary[last.word]) ?? [0, 0];
  const changed = (amount: number) => texts.with(-1, `${last?.word}${amount}`).join(' ');
  if (word === undefined) return last && last.amount > least ? changed(last.amount - 1) : texts.slice(0, -1).join(' ');
  if (last?.word === word && most > 0) return changed(Math.min(most, last.amount + 1));
  return [...texts, `${word}${vocabulary[word]?.[0] ?? ''}`].join(' ');
}
