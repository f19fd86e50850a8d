const SPACE = 32;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const FIRST_SIZE = 16_384;
/** Room for any one figure. */
const FIGURE_ROOM = 24;

/** A page's drawing commands, written straight to bytes: as joined strings they take several times as long. */
export class Content {
  private buffer = Buffer.alloc(0);
  private length = 0;

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  /** Each character is one byte. */
  put(text: string): this {
    const buffer = this.roomFor(text.length);
    let at = this.length;
    for (let index = 0; index < text.length; index++) buffer[at++] = text.charCodeAt(index);
    this.length = at;
    return this;
  }

  /** To two decimals, and then a space. */
  figure(value: number): this {
    const buffer = this.roomFor(FIGURE_ROOM);
    let at = this.length;
    if (value < 0) buffer[at++] = MINUS;
    const hundredths = (Math.abs(value) * 100 + 0.5) | 0;
    const units = (hundredths / 100) | 0;
    let place = 1;
    while (place * 10 <= units) place *= 10;
    for (; place >= 1; place = (place / 10) | 0) buffer[at++] = ZERO + (((units / place) | 0) % 10);
    const decimals = hundredths % 100;
    if (decimals > 0) {
      buffer[at++] = POINT;
      buffer[at++] = ZERO + ((decimals / 10) | 0);
      if (decimals % 10 > 0) buffer[at++] = ZERO + (decimals % 10);
    }
    buffer[at++] = SPACE;
    this.length = at;
    return this;
  }

  private roomFor(count: number): Buffer {
    if (this.length + count > this.buffer.length) {
      this.buffer = Buffer.concat([this.bytes], Math.max(FIRST_SIZE, 2 * (this.length + count)));
    }
    return this.buffer;
  }
}

/** The inside of a PDF string, from characters that are each one byte. */
export const escaped = (bytes: string): string => bytes.replace(/[\\()]/g, '\\$&').replaceAll('\r', '\\r');
