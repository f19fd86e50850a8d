/** Every figure and message that is typed holds a number of its own, from this one up, so that it can be traced. */
const FIRST_MARK = 2000;

export const marksIn = (value: unknown): string[] =>
  JSON.stringify(value ?? '').match(/(?<![\d.-])2\d{3}(?![\d-])/g) ?? [];

/** A shot has an energy that its vessel uses only once. */
export const shotMark = ({ vessel, energy }: { vessel: string; energy?: number }): string => `${vessel} with ${energy}`;

export interface Typist {
  readonly name: string;
  /** Whether its screen says that this was refused, undone or left out. */
  shows(mark: string): boolean;
}

/** What has been typed, and what its authors have knowingly let go. */
export class TypingLog {
  readonly authors = new Map<string, Typist>();
  /** Typing that someone replaced while it was on their screen, or whose author dismissed its refusal. */
  readonly letGo = new Set<string>();
  /** How often someone meant each shot or message to happen. */
  readonly meant = new Map<string, number>();
  /** How often each kind of trouble was met, so that a run which meets none cannot pass. */
  readonly met = new Map<string, number>();
  private readonly energies = new Map<string, number>();

  mark(author: Typist): string {
    const mark = String(FIRST_MARK + this.authors.size);
    this.authors.set(mark, author);
    return mark;
  }

  shot(author: Typist, vessel: string): { vessel: string; energy: number } {
    const shot = { vessel, energy: count(this.energies, vessel) };
    this.authors.set(shotMark(shot), author);
    count(this.meant, shotMark(shot));
    return shot;
  }

  release(marks: readonly string[]): void {
    for (const mark of marks) this.letGo.add(mark);
  }

  /** An author can dismiss only what was its own. */
  dismiss(author: Typist, texts: unknown): void {
    const text = JSON.stringify(texts);
    for (const [mark, by] of this.authors) if (by === author && mentions(text, mark)) this.letGo.add(mark);
  }
}

export function count(counts: Map<string, number>, key: string): number {
  counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts.get(key) ?? 0;
}

/** A shot is written as `Valiant: FIRE LASER! Alpha 7` wherever it is shown. */
export function mentions(text: string, mark: string): boolean {
  const [vessel, energy] = mark.split(' with ');
  return energy ? new RegExp(`${vessel}: FIRE LASER! \\w+ ${energy}\\b`).test(text) : marksIn(text).includes(mark);
}
