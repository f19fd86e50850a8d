import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { plainText } from '../../../shared/base/text/tidy';
import { throwRefusal } from '../../system/refusal-error';

/** The first of these that chardet finds possible is used, since its own ranking misreads many short UTF-8 files. */
const ENCODINGS = ['UTF-16LE', 'UTF-16BE', 'UTF-8', 'windows-1252', 'ISO-8859-1'];

/** chardet takes seconds over a large file, so it is given this much on each side of the first byte past ASCII. */
const SAMPLE_BYTES = 16_384;

const notText = (why: string, before?: string) =>
  throwRefusal('not-text', `${why} Save it as UTF-8.`, before && `line ${plainText(before).split('\n').length}`);

export function decodeText(bytes: Uint8Array): string {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const possible = chardet.analyse(bytes.subarray(Math.max(0, first - SAMPLE_BYTES), first + SAMPLE_BYTES));
  const encoding = ENCODINGS.find((wanted) => possible.some(({ name }) => name === wanted));
  if (!encoding) return notText('This is not plain text in a known encoding.');

  // Some old programs end a file with Ctrl-Z.
  const text = iconv.decode(bytes, encoding).replace(/\cZ$/, '');
  const control = text.search(/[^\P{Cc}\t\n\r\f\v]/u);
  if (control >= 0) {
    return notText('This is not plain text: there is a control character here.', text.slice(0, control + 1));
  }
  if (encoding.startsWith('UTF-16') || isUtf8(bytes)) return plainText(text);

  // One stray byte can make UTF-8 pass for Windows-1252, which would garble every accent in the file.
  const utf8 = iconv.decode(bytes, 'UTF-8');
  const strays = utf8.replace(/[^\ufffd]+/g, '').length;
  const accents = utf8.replace(/[\p{ASCII}\ufffd]+/gu, '').length;
  if (encoding !== 'UTF-8' && accents < strays) return plainText(text);
  return notText('A character here is damaged, or in another encoding.', utf8.slice(0, utf8.indexOf('\ufffd') + 1));
}
