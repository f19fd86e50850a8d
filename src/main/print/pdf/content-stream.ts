const SPACE = 32;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const FIRST_SIZE = 16_384;
const FIGURE_ROOM = 24;

/** A page's drawing commands are written straight to bytes, because joining strings takes several times as long. */
export class ContentStream {
  private buffer = Buffer.alloc(0);
  private length = 0;

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  /** Each character of the text must fit in one byte. */
  put(text: string): this {
    const buffer = this.roomFor(text.length);
    let at = this.length;
    for (let index = 0; index < text.length; index++) buffer[at++] = text.charCodeAt(index);
    this.length = at;
    return this;
  }

  /** Writes the number to two decimals, followed by a space. */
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

export const escaped = (bytes: string): string => bytes.replace(/[\\()]/g, '\\$&').replaceAll('\r', '\\r');
