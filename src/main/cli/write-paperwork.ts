import { refuse } from '../../shared/result';
import type { PrintKind } from '../../shared/sheet/printing';
import { namesFolder, writeEach, writeOut } from '../print/output';
import { printerChoice } from '../print/printer';
import { orRefuse } from '../refusal-error';
import { choiceOf, type PaperOptions } from './paper-options';
import { print, warn } from './terminal';
import { withGame } from './with-game';

export interface OutOptions extends PaperOptions {
  readonly out: string;
}

export const OUT_HELP = 'a PDF file, or a folder for one file per team';

export async function writePaperwork(game: string, kind: PrintKind, options: OutOptions): Promise<void> {
  const { paperwork } = await import('../print/paperwork');
  const { pdfOfPackets } = await import('../print/packets');
  const { out, paper = printerChoice().paper } = options;
  const packets = await withGame(game, (file) =>
    orRefuse(paperwork(() => file, { kind, ...choiceOf(options) }, paper)),
  );
  if (packets.length === 0) orRefuse(refuse('nothing-to-print', 'There is nothing of that kind to print.'));
  const bytesOf = (some: typeof packets) => {
    const pdf = pdfOfPackets(some);
    pdf.warnings.forEach(warn);
    return pdf.bytes;
  };
  if (!namesFolder(out)) return print(orRefuse(writeOut(out, bytesOf(packets))));
  const files = packets.map((packet) => ({ team: packet.team, content: bytesOf([packet]) }));
  orRefuse(writeEach(out, `${kind}.pdf`, files)).forEach(print);
}
