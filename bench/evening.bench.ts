import { sum } from '../src/shared/base/core/lists';
import { digestOf, eveningGames } from './evening/games';
import { SECONDS, type Work } from './evening/rates';
import { sheetMeasures } from './evening/sheets';
import { runOnPaper } from './evening/work';
import { median, type Measure } from './measure';

/** How the twenty games ended when they were first priced. With other games, the figures cannot be compared. */
const DIGEST = 'd2bfe0a3bf5fca13';

/** What they cost when every figure was copied back, every sentence read out and every contact given a row. */
const FIRST_MINUTES = 82.6;

const COUNTS: Partial<Record<keyof Work, string>> = {
  turns: 'turns',
  pages: 'pages',
  cards: 'cards typed',
  keys: 'keystrokes',
  shouts: 'shouts taken down',
  tellings: 'times that a team is told something',
  words: 'words read out',
  boxes: 'boxes copied back',
};

export default async (): Promise<Measure[]> => {
  const evenings = eveningGames().map(runOnPaper);
  const digest = digestOf(evenings.map(({ end }) => end));
  if (digest !== DIGEST) throw new Error(`These are not the games that were first priced: their digest is ${digest}.`);
  const medianOf = (figure: (work: Work) => number) => median(evenings.map(({ work }) => figure(work)));
  return [
    {
      name: "Control's work in Home Defence on paper, median of 20 games",
      value: medianOf((work) => sum(Object.values(SECONDS), (seconds) => seconds(work))) / 60,
      unit: 'min',
      limit: FIRST_MINUTES / 2,
    },
    ...Object.entries(SECONDS).map(([name, seconds]) => ({
      name: `  ${name}`,
      value: medianOf(seconds) / 60,
      unit: 'min',
    })),
    ...Object.entries(COUNTS).map(([key, name]) => ({
      name: `  ${name}`,
      value: medianOf((work) => work[key as keyof Work]),
      unit: '',
    })),
    ...sheetMeasures(evenings.flatMap(({ sheets }) => sheets)),
  ];
};
