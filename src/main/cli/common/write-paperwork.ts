import type { PrintKind } from '../../../shared/team/sheet/printing';
import { namesFolder, writeEach, writeOut } from '../../files/disk/output';
import { printerChoice } from '../../print/printer';
import { orRefuse } from '../../system/refusal-error';
import { choiceOf, type PaperOptions } from './paper-options';
import { print, warn } from './terminal';
import { withGame } from './with-game';

export interface OutOptions extends PaperOptions {
  readonly out: string;
}

export const OUT_HELP = 'a PDF file, or a folder for one file per team';

export async function writePaperwork(game: string, kind: PrintKind, options: OutOptions): Promise<void> {
  const { somePaperwork } = await import('../../print/paperwork');
  const { pdfOfPackets } = await import('../../print/team/packets');
  const { out, paper = printerChoice().paper } = options;
  const packets = await withGame(game, (session) =>
    orRefuse(somePaperwork(() => session, { kind, ...choiceOf(options) }, paper)),
  );
  const bytesOf = (some: typeof packets) => {
    const pdf = pdfOfPackets(some);
    pdf.warnings.forEach(warn);
    return pdf.bytes;
  };
  if (!namesFolder(out)) return print(orRefuse(writeOut(out, bytesOf(packets))));
  const files = packets.map((packet) => ({ team: packet.team, content: bytesOf([packet]) }));
  orRefuse(writeEach(out, `${kind}.pdf`, files)).forEach(print);
}
