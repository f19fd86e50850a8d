import { listed } from '../../../../shared/base/text/words';
import { printLogKey, type PrintLog } from '../../../../shared/team/sheet/printing';
import { useNote } from '../../../control/live';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { openTool, type ToolProps } from '../common/tool';
import { dismissFailure, pdfAddress, printPages, usePrinting, type PrintFailure } from './print';
import './print.css';

const KEY = 'Alt+P';

function FailureNotice({ failure: { request, refusal } }: { failure: PrintFailure }) {
  const again = () => {
    dismissFailure();
    void printPages(request);
  };
  return (
    <div className="print-failure stack" role="alert">
      <p>
        <strong>Not printed{request.teams && ` for ${listed(request.teams)}`}.</strong> {refusal.message}
      </p>
      <div className="row">
        <button className="primary" onClick={again}>
          Try again
        </button>
        <a className="button" href={pdfAddress(request)} target="_blank">
          Open the PDF
        </a>
        <button onClick={() => openTool('printer')}>Printer…</button>
        <button className="quiet" onClick={dismissFailure}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

/** Only the sheets that are due are printed, so that a second press wastes no paper. */
export function PrintButton({ game }: ToolProps) {
  const { busy, failure } = usePrinting();
  const log = useNote<PrintLog>(printLogKey(game.turn)) ?? [];
  const printSheets = () => void printPages({ kind: 'sheets', due: true });
  useHotkey({ key: KEY, does: 'Print the sheets that are new or changed', group: 'Paper' }, printSheets);
  const printed = log.some((entry) => entry.printed);
  return (
    <>
      <button
        className="print-button"
        data-due={!printed}
        aria-busy={busy > 0}
        title={printed ? 'Print the sheets that have changed since they were printed' : 'Print every sheet'}
        onClick={printSheets}
      >
        Print sheets <Key>{KEY}</Key>
      </button>
      {failure && <FailureNotice failure={failure} />}
    </>
  );
}
