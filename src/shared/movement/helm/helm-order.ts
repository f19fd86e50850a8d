import { distinct } from '../../base/core/lists';
import { ok, refuse, type Result } from '../../base/core/result';
import { listed } from '../../base/text/words';
import type { LabelledFigure } from '../../model/team/team-view';

const MAX_STEPS = 24;

export interface HelmStep {
  readonly word: string;
  readonly amount: number;
  readonly text: string;
}

/** Gives the bounds of each word's figure. A word with `null` takes no figure. */
export type HelmVocabulary = Readonly<Record<string, readonly [least: number, most: number] | null>>;

export function readSteps(
  order: string,
  vocabulary: HelmVocabulary,
  forms: readonly LabelledFigure[],
): Result<HelmStep[]> {
  const words = Object.keys(vocabulary).sort((a, b) => b.length - a.length);
  const steps: HelmStep[] = [];
  let rest = order.toUpperCase().replace(/[−–]/g, '-').trim();
  while (rest !== '') {
    if (steps.length === MAX_STEPS) return refuse('helm-form', `A helm order has at most ${MAX_STEPS} steps.`);
    const word = words.find((known) => rest.startsWith(known));
    if (!word) {
      const known = listed(forms.map(({ label }) => label));
      return refuse('helm-form', `"${rest.split(/\s/)[0]}" is not a helm order for this drive, which takes ${known}.`);
    }
    const [figure = '', digits = ''] = /^\s*(\d+(?:\.\d+)?)/.exec(rest.slice(word.length)) ?? [];
    const step = { word, amount: Number(digits), text: word + digits };
    const bounds = vocabulary[word];
    if (!bounds && digits !== '' && digits !== '1') {
      return refuse('helm-form', `${word} takes no figure: ${step.text}.`);
    }
    if (bounds && !(/^\d+$/.test(digits) && step.amount >= bounds[0] && step.amount <= bounds[1])) {
      return refuse('helm-form', `${step.text}: ${word} takes a whole number from ${bounds[0]} to ${bounds[1]}.`);
    }
    steps.push(step);
    rest = rest.slice(word.length + figure.length).trimStart();
  }
  return ok(steps);
}

/** With the letter T, 2 gives `TS2`, -2 gives `TP2`, and 0 gives an empty step. */
export const turnStep = (letter: string, starboard: number): string =>
  starboard === 0 ? '' : `${letter}${starboard > 0 ? 'S' : 'P'}${Math.abs(starboard)}`;

export const stepPairs = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  distinct(firsts).flatMap((first) => [first, ...seconds.map((second) => `${first} ${second}`.trim())]);
