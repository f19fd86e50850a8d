import { quoted } from './tidy';

/** Patterns must be sticky. The spaces after each match are skipped. */
export class Scanner {
  private at = 0;

  constructor(private readonly text: string) {
    this.skip(0);
  }

  get ended(): boolean {
    return this.at >= this.text.length;
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  get found(): string {
    return this.ended ? 'nothing' : quoted(/^[,;]|^\S*[^\s,;]/.exec(this.rest)?.[0] ?? this.rest);
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text) ?? undefined;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.skip(match[0].length);
    return match;
  }

  skip(count: number): void {
    this.at += count;
    while (this.text[this.at] === ' ') this.at++;
  }
}
