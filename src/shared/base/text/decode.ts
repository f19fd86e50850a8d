import { ok, refuse, type Result } from '../core/result';
import { plainText } from './tidy';

// Windows-1252 from 0x80 to 0x9f. Some versions of Node decode it as Latin-1, which has control codes there.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): Result<string> {
  // A Ctrl-Z is how some old programs end a file.
  const text = decoded(bytes.at(-1) === 0x1a && !wideEncoding(bytes) ? bytes.subarray(0, -1) : bytes);
  const control = text.search(/[^\P{Cc}\t\n\r\f\v]/u);
  if (control >= 0) {
    const line = plainText(text.slice(0, control)).replace(/[^\n]+/g, '').length + 1;
    return refuse('not-text', 'This is not plain text: there is a control character here.', `line ${line}`);
  }
  return ok(plainText(text));
}

function decoded(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** By its mark, or else by the zero byte beside each plain letter. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zeros = (parity: number) => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > start.length / 5) return 'utf-16le';
  return zeros(0) > start.length / 5 ? 'utf-16be' : undefined;
}
