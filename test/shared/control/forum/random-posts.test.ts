import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderedBy } from '../../../support/written-orders';

/** An order in the plain form, and as somebody might write it. */
type Worded = readonly [plain: string, written: string];

const whole = (min: number, max: number) => fc.integer({ min, max });

/** `#` stands for the first figure, and `%` for the second. */
const worded = (figures: fc.Arbitrary<(number | string)[]>, plain: string, others: string): fc.Arbitrary<Worded> =>
  fc.tuple(figures, fc.constantFrom(plain, ...others.split(' | '))).map(([[first, second], wording]) => {
    const filled = (text: string) => text.replace('#', String(first)).replace('%', String(second));
    return [filled(plain), filled(wording)];
  });

const one = (figure: fc.Arbitrary<number | string>) => fc.tuple(figure);

const FIELDS = [
  fc.oneof(
    worded(
      fc.tuple(whole(0, 359), whole(-90, 90)),
      'h # %',
      'change heading to # % | set heading to #°, %° | bearing #, elevation % | H: #/% | turn to # %',
    ),
    worded(one(whole(0, 359)), 'h #', 'heading # | come to # degrees | new bearing: #'),
    worded(
      fc.tuple(whole(1, 90), whole(1, 45)),
      'lt # dn %',
      'turn left # and point down % | #° left, %° down | left # down %',
    ),
    worded(fc.tuple(whole(1, 90), whole(1, 45)), 'rt # up %', 'turn # right, pitch up % | starboard #, climb %'),
  ),
  fc.oneof(
    worded(
      one(whole(1, 30).map((tenths) => tenths / 10)),
      'b #',
      'accelerate #k | acceleration # | burn at #k | #k burn | Burn: #',
    ),
    worded(one(fc.constant('')), 'b max', 'full burn | maximum acceleration | burn at max'),
    worded(one(whole(1, 6)), 'e #', '# energy to engines | engines at # energy | engines #'),
  ),
  worded(
    one(whole(1, 3)),
    's #',
    'active scan # | active sensors at # energy | # energy to sensors | scan with # energy',
  ),
  worded(one(whole(1, 6)), 'r #', 'reactor output # | reactors at # | generate # energy'),
  worded(one(whole(1, 3)), 'rel T#', 'release torpedo T# | launch T# | release torpedo #'),
  worded(one(whole(10, 90)), 'guard #', 'guard at #k | guard within #k'),
];
const SHOT = worded(
  one(whole(3, 5)),
  'fire Alpha #',
  'FIRE LASER at contact Alpha, # energy | fire laser on Alpha with # energy',
);

const cardOf = (fields: fc.Arbitrary<Worded>[]) =>
  fc.tuple(...fields).chain((orders) => fc.shuffledSubarray(orders, { minLength: 1, maxLength: 5 }));

type Layout = (vessel: string, orders: string[]) => string;

const LAYOUTS: Layout[] = [
  (vessel, orders) => `${vessel}: ${orders.join(', ')}`,
  (vessel, orders) => `${vessel} ${orders.join(' and ')}.`,
  (vessel, orders) => `**${vessel}:** ${orders.join('; ')}`,
  (vessel, orders) => `Hi Control! ${vessel}: ${orders.join('. ')}. Thanks!`,
  (vessel, orders) => `${vessel}: ${orders.join(' ')}`,
  (vessel, orders) => `${vessel}: ~~scan 3~~ ${orders.join(',\n')}`,
  (vessel, orders) => [`## ${vessel}`, ...orders].join('\n'),
  (vessel, orders) => [`${vessel}:`, ...orders.map((order) => `- ${order}`)].join('\n'),
  (vessel, orders) => [`${vessel} (cruiser)`, ...orders.map((order, index) => `${index + 1}. ${order}`)].join('\n\n'),
  (vessel, orders) => [`[b]${vessel}[/b]`, '[list]', ...orders.map((order) => `[*]${order}`), '[/list]'].join('\n'),
  (vessel, orders) => `| Vessel | Orders |\n|---|---|\n| ${vessel} | ${orders.join(', ')} |`,
  (vessel, orders) => `${vessel}: ${orders.join(', ')}`.replace(/(.{20,40}) /g, '$1\n'),
];

const HEADERS = [
  'by ann » Mon Jan 05, 2026 10:02 am\n',
  'ann — Today at 10:02\n',
  'ann\n  10:02 AM\n',
  'ann\nWell-known member\nJan 5, 2026\n#12\n',
  'ann\n2h\n',
  '1/5/26, 7:02\u202fPM - ann: ',
  'From: ann <ann@example.org>\nSubject: Orders\n\n',
];
const OPENINGS = [
  '',
  "Good luck, all. I'm away 2 days from Friday.\n",
  'Turn 1\n',
  '[quote=ann]Valiant: burn 3[/quote]\n',
];
const ENDINGS = [
  '',
  '\nCheers, Ann',
  '\n\nOn 5 Jan 2026, at 09:00, Ann wrote:\n> Valiant: burn 3',
  '\n-- \nAnn | 40k since 1998',
];

const POSTS = fc.record({
  cards: fc.tuple(cardOf([...FIELDS, SHOT]), cardOf(FIELDS)),
  layouts: fc.tuple(fc.constantFrom(...LAYOUTS), fc.constantFrom(...LAYOUTS)),
  frame: fc.tuple(fc.constantFrom(...HEADERS), fc.constantFrom(...OPENINGS), fc.constantFrom(...ENDINGS)),
  gap: fc.constantFrom('\n', '\n\n'),
});

test('a random post is read as meant or flagged, never anything else, and at least nine in ten are read', () => {
  const numRuns = Number(process.env.FUZZ_RUNS ?? 1) * 300;
  const flagged: string[] = [];
  fc.assert(
    fc.property(POSTS, ({ cards, layouts, frame: [header, opening, ending], gap }) => {
      const vessels = ['Valiant', 'Resolute'].map((name, index) => ({
        name,
        card: cards[index] ?? [],
        layout: layouts[index],
      }));
      const written = vessels.map(({ name, card, layout }) =>
        layout?.(
          name,
          card.map(([, words]) => words),
        ),
      );
      const plain = vessels.map(({ name, card }) => `${name}: ${card.map(([order]) => order).join(', ')}`);
      const post = header + opening + written.join(gap) + ending;
      const got = orderedBy('thread', post);
      if (Array.isArray(got)) expect(got, post).toEqual(orderedBy('orders', plain.join('\n')));
      else flagged.push(got.flagged);
    }),
    { seed: 16, numRuns },
  );
  expect(flagged.length, flagged.join('\n')).toBeLessThanOrEqual(numRuns / 10);
});
