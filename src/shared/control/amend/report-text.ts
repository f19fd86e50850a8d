import { listed } from '../../base/text/words';
import type { AmendReport, Effect, RerunEffect } from './amendment';
import type { Difference } from './differences';

export const lostOrderLines = ({ voided, dropped }: RerunEffect): string[] => [
  ...voided.map(({ turn, what, why }) => `Turn ${turn}: ${what} is void. ${why}`),
  ...dropped.map(({ turn, what, why }) => `Turn ${turn}: ${what} is dropped. ${why}`),
];

export const unamendedWarning = (turn: number): string =>
  `Played again from turn ${turn} with no correction, the cards do not give the stored game. ` +
  'An update may have changed a rule. Rewriting brings in these changes too; ' +
  'correcting from now on brings in only those of the corrected vessels.';

export const reprintText = ({ reprint }: Effect): string =>
  reprint.length > 0 ? `Reprint the sheets of ${listed(reprint)}.` : 'No sheet needs reprinting.';

const differenceLine = ({ of, figure, was, becomes }: Difference): string => `${of}, ${figure}: ${was} -> ${becomes}`;

const differenceLines = ({ differences }: Effect): string[] =>
  differences.length > 0 ? differences.map(differenceLine) : ['No printed figure of the open turn changes.'];

const block = (title: string, lines: readonly string[]): string =>
  [title, ...lines.map((line) => `  ${line}`)].join('\n');

export const cardsText = ({ turn, cards }: AmendReport): string =>
  block(
    `Cards of turn ${turn}`,
    cards.flatMap(({ vessel, was, becomes }) => [vessel, `  was:     ${was}`, `  becomes: ${becomes}`]),
  );

export const unamendedText = ({ turn, unamended }: AmendReport): string | undefined =>
  unamended &&
  block(unamendedWarning(turn), [...unamended.differences.map(differenceLine), ...lostOrderLines(unamended)]);

export const rewriteText = ({ rewrite }: AmendReport): string =>
  block('Rewriting the history', [...differenceLines(rewrite), ...lostOrderLines(rewrite), reprintText(rewrite)]);

export const fromNowOnText = ({ fromNowOn }: AmendReport): string =>
  block(
    'Correcting only from now on',
    fromNowOn.ok ? [...differenceLines(fromNowOn.value), reprintText(fromNowOn.value)] : [fromNowOn.refusal.message],
  );
