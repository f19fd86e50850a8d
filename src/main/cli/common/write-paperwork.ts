import type { PrintKind } from '../../../shared/team/sheet/printing';
import { printerChoice } from '../../print/printer';
import { choiceOf, type PaperOptions } from './paper-options';
import { namesFolder, save, saveEach } from './save';
import { print, warn } from './terminal';
import { withGame } from './with-game';

export interface OutOptions extends PaperOptions {
  readonly out: string;
}

export const OUT_HELP = 'a PDF file, or a folder for one file per team';

export async function writePaperwork(game: string, kind: PrintKind, options: OutOptions): Promise<void> {
  const { somePackets } = await import('../../print/paperwork');
  const { pdfOfPackets } = await import('../../print/team/packets');
  const { out, paper = printerChoice().paper } = options;
  const request = { kind, ...choiceOf(options) };
  function contentOf(some: Parameters<typeof pdfOfPackets>[0]) {
    const pdf = pdfOfPackets(some);
    pdf.warnings.forEach(warn);
    return [pdf.bytes];
  }
  await withGame(game, async (session) => {
    const packets = somePackets(() => session, request, paper);
    if (!namesFolder(out)) return print(await save(out, contentOf(packets)));
    await saveEach(out, `${kind}.pdf`, packets, (packet) => contentOf([packet]));
  });
}
