const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\b\\.?';
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?\\b(?!:)';
const YEAR = "(?:,? (\\d{4}|'\\d\\d)\\b)?";

const TIME = /(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d))?(?:\.\d+)?(?: ?([ap])\.?m\b\.?)?/i;
const IN_FIGURES = /(?<!\d)(\d{1,4})([/.-])(\d{1,2})\2(\d{1,4})(?!\d)/;
const MONTH_FIRST = new RegExp(`\\b${MONTH} ${DAY}${YEAR}`, 'i');
const DAY_FIRST = new RegExp(`\\b${DAY} (?:of )?${MONTH}${YEAR}`, 'i');

/** Any date or time of day that `readTimestamp` can read. */
export const TIMESTAMP_PARTS = [TIME, IN_FIGURES, DAY_FIRST, MONTH_FIRST];

const DAY_SECONDS = 86_400;

/** A date and a time as forums and forms print them. Either may be missing, and no time zone is read. */
export interface Timestamp {
  /** Days since 1970. `1/5/2026` has two readings, month first and day first. Any other date has one. */
  readonly days: readonly number[];
  /** Since midnight. */
  readonly seconds?: number;
}

function dayOf(year: string | undefined, month: number, day: number): number[] {
  // A forum leaves out the present year. Any leap year will do in its place, to compare two such dates.
  const full = 2000 + (Number(year?.replace("'", '') ?? 0) % 100);
  return month >= 1 && month <= 12 && day >= 1 && day <= 31
    ? [Date.UTC(full, month - 1, day) / 1000 / DAY_SECONDS]
    : [];
}

function daysIn(text: string): number[] {
  const monthOf = (name = '') => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
  const [, first = '', mark, second, third] = IN_FIGURES.exec(text) ?? [];
  if (first.length === 4) return dayOf(first, Number(second), Number(third));
  if (first !== '') {
    const monthFirst = mark === '.' ? [] : dayOf(third, Number(first), Number(second));
    return [...monthFirst, ...dayOf(third, Number(second), Number(first))];
  }
  const dayFirst = DAY_FIRST.exec(text);
  if (dayFirst) return dayOf(dayFirst[3], monthOf(dayFirst[2]), Number(dayFirst[1]));
  const monthFirst = MONTH_FIRST.exec(text);
  return monthFirst ? dayOf(monthFirst[3], monthOf(monthFirst[1]), Number(monthFirst[2])) : [];
}

export function readTimestamp(text: string): Timestamp {
  const [time = '', hour, minute, second = 0, half] = TIME.exec(text) ?? [];
  const days = daysIn(text.replace(time, ' '));
  if (time === '') return { days };
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return { days, seconds: 3600 * hours + 60 * Number(minute) + Number(second) };
}

/** Whether nothing that both of them give is different. One copy of a time may have its seconds, and another not. */
export function mayBeSameTime(a: Timestamp, b: Timestamp): boolean {
  const sameDay = a.days.length === 0 || b.days.length === 0 || a.days.some((day) => b.days.includes(day));
  if (a.seconds === undefined || b.seconds === undefined) return sameDay;
  const unit = a.seconds % 60 === 0 || b.seconds % 60 === 0 ? 60 : 1;
  return sameDay && Math.floor(a.seconds / unit) === Math.floor(b.seconds / unit);
}

/**
 * Each as a number to sort by, or nothing if it is empty. Dates from one source are all written one way, and lie close
 * together, so of month first and day first the reading is taken that spreads them least.
 */
export function instantsOf(stamps: readonly Timestamp[]): (number | undefined)[] {
  const [monthFirst = [], dayFirst = []] = [0, -1].map((reading) =>
    stamps.map(({ days, seconds }) =>
      days.length === 0 && seconds === undefined ? undefined : (days.at(reading) ?? 0) * DAY_SECONDS + (seconds ?? 0),
    ),
  );
  const spread = (instants: readonly (number | undefined)[]) => {
    const dated = instants.flatMap((instant, index) => (stamps[index]?.days.length ? (instant ?? []) : []));
    return Math.max(...dated) - Math.min(...dated);
  };
  return spread(dayFirst) < spread(monthFirst) ? dayFirst : monthFirst;
}

/** Whether `a` is known to be before `b`. */
export function isBefore(a: Timestamp, b: Timestamp): boolean {
  if (a.days.length === 0 || b.days.length === 0) return false;
  const isTimed = a.seconds !== undefined && b.seconds !== undefined;
  const [first = 0, second = 0] = instantsOf(isTimed ? [a, b] : [{ days: a.days }, { days: b.days }]);
  return first < second;
}
