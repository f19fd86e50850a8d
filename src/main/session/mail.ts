import PostalMime from 'postal-mime';
import { MAX_THREAD_LENGTH } from '../../shared/control/forum/read-thread';
import { throwRefusal } from '../system/refusal-error';

/** Only a mail's source has such a field among its first lines. What a mail program shows has none. */
function isSource(text: string): boolean {
  const [head = ''] = text.split(/\r?\n\r?\n/, 1);
  return /^[\w-]+[: ]/.test(head) && /^(?:mime-version|content-type|content-transfer-encoding):/im.test(head);
}

/** A saved mail (`.eml`) as its reader would see it. Any other text is left as it is. */
export async function decodedMail(text: string): Promise<string> {
  if (text.length > MAX_THREAD_LENGTH || !isSource(text)) return text;
  const mail = await PostalMime.parse(text);
  const body =
    mail.text ?? throwRefusal('no-plain-text', 'This mail has no plain text. Open it, and paste what it shows.');
  const fields = {
    From: mail.from && `${mail.from.name} <${mail.from.address ?? ''}>`.trim(),
    Date: mail.headers.find(({ key }) => key === 'date')?.value,
    Subject: mail.subject,
  };
  const head = Object.entries(fields).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return [...head, '', body].join('\n');
}
