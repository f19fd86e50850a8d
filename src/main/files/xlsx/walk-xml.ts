import { Parser } from 'htmlparser2';
import { done, type Refused, type Result } from '../../../shared/base/core/result';
import { damagedWorkbook } from './unpack';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** `text` is what stood since the last tag opened. A refusal ends the walk. */
  close?(tag: string, text: string): Refused | undefined;
}

const STEP = 16_384;
const MAX_DEPTH = 64;

const withoutPrefix = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** A missing file is treated as an empty one. */
export function walkXml(file: Buffer | undefined, visitor: Visitor): Result<void> {
  const xml = file?.toString('utf8') ?? '';
  let [depth, text] = [0, ''];
  let stopped: Refused | undefined;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) stopped ??= damagedWorkbook;
        text = '';
        visitor.open?.(withoutPrefix(tag), attributes);
      },
      ontext: (piece) => (text += piece),
      onclosetag(tag) {
        depth--;
        stopped ??= visitor.close?.(withoutPrefix(tag), text);
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length && !stopped; at += STEP) parser.write(xml.slice(at, at + STEP));
  return stopped ?? (depth === 0 ? done : damagedWorkbook);
}

export function tagsIn(file: Buffer | undefined, wanted: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let inside = parent === undefined;
  walkXml(file, {
    open(tag, attributes) {
      if (tag === parent) inside = true;
      if (inside && tag === wanted) found.push(attributes);
    },
    close(tag) {
      if (tag === parent) inside = false;
      return undefined;
    },
  });
  return found;
}
