import { listed } from '../../base/text/words';
import type { AmendReport, Effect } from './amendment';
import type { Casualty } from './rerun';

export const casualtyText = ({ turn, what, why }: Casualty, fate: 'void' | 'dropped'): string =>
  `Turn ${turn}: ${what} is ${fate}. ${why}`;

export const reprintText = ({ reprint }: Effect): string =>
  reprint.length > 0 ? `Reprint the sheets of ${listed(reprint)}.` : 'No sheet needs reprinting.';

const differenceLines = ({ differences }: Effect): string[] =>
  differences.length > 0
    ? differences.map(({ of, figure, was, becomes }) => `${of}, ${figure}: ${was} -> ${becomes}`)
    : ['No printed figure of the open turn changes.'];

const block = (title: string, lines: readonly string[]): string =>
  [title, ...lines.map((line) => `  ${line}`)].join('\n');

export const cardsText = ({ turn, cards }: AmendReport): string =>
  block(
    `Cards of turn ${turn}`,
    cards.flatMap(({ vessel, was, becomes }) => [vessel, `  was:     ${was}`, `  becomes: ${becomes}`]),
  );

export const rewriteText = ({ rewrite }: AmendReport): string =>
  block('Rewriting the history', [
    ...differenceLines(rewrite),
    ...rewrite.voided.map((casualty) => casualtyText(casualty, 'void')),
    ...rewrite.dropped.map((casualty) => casualtyText(casualty, 'dropped')),
    reprintText(rewrite),
  ]);

export const fromNowOnText = ({ fromNowOn }: AmendReport): string =>
  block(
    'Correcting only from now on',
    fromNowOn.ok ? [...differenceLines(fromNowOn.value), reprintText(fromNowOn.value)] : [fromNowOn.refusal.message],
  );
