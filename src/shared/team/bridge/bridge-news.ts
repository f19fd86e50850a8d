import type { OwnVessel } from '../../model/team/team-view';
import { damageText } from '../sheet/condition';
import { DANGER_WORDS, OUTLOOK } from '../sheet/outlook';
import type { Sheet } from '../sheet/sheet';
import { DANGERS } from '../sheet/threats';

export interface NewsLine {
  readonly text: string;
  readonly danger?: boolean;
}

const withWhen = (label: string, sentence: string): string =>
  label === OUTLOOK.next
    ? `${label}, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`
    : `${label}. ${sentence}`;

/** The sheet's dangers and news in the order that a small screen needs: the worst danger first, whichever turn it is for. */
export function bridgeNews({ alerts, outlook, briefNews }: Sheet, ship: OwnVessel): NewsLine[] {
  const severity = (sentence: string) => DANGERS.findIndex((danger) => sentence.startsWith(DANGER_WORDS[danger]));
  const [worst, ...lesser] = outlook
    .filter(({ danger }) => danger)
    .flatMap(({ label, text }) => text.split('\n').map((sentence) => ({ label, sentence })))
    .sort((a, b) => severity(a.sentence) - severity(b.sentence))
    .map(({ label, sentence }) => ({ text: withWhen(label, sentence), danger: true }));
  const said = (wanted: string) => outlook.flatMap(({ label, text }) => (label === wanted ? text.split('\n') : []));
  const damage = damageText(ship.parts);
  const plain = (texts: readonly string[]) => texts.map((text) => ({ text }));
  return [
    ...alerts.map((text) => ({ text, danger: true })),
    ...(worst ? [worst] : []),
    ...plain([...briefNews.thisTurn, ...said(OUTLOOK.torpedoes)]),
    ...lesser,
    ...plain([
      ...briefNews.lastTurn.map((text) => `Last turn: ${text}`),
      ...(worst ? [] : said(OUTLOOK.next).map((text) => `Danger: ${text}`)),
      ...(damage ? [`Damage: ${damage}.`] : []),
    ]),
  ];
}
