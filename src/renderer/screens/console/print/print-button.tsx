import { useEffect, useState } from 'react';
import type { Game } from '../../../../shared/model/game/game';
import { printLogKey, type PrintLog } from '../../../../shared/team/sheet/printing';
import { ask } from '../../../api/api';
import { useNote } from '../../../control/live';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import type { ToolProps } from '../common/tool';
import { printApi, printPages, usePrinting } from './print';
import './print.css';

const KEY = 'Alt+P';
const QUIET_MS = 1000;

/** Only the server can tell whether a printed sheet has changed, so it is asked once the typing pauses. */
function useIsDue(game: Game): boolean {
  const log = useNote<PrintLog>(printLogKey(game.turn));
  const isAnyPrinted = log?.some(({ printed }) => printed) ?? false;
  const [hasChanged, setHasChanged] = useState(false);
  useEffect(() => {
    if (!isAnyPrinted) return;
    let wanted = true;
    const check = async () => {
      const due = await ask(printApi.due.$get());
      if (wanted && due.ok) setHasChanged(due.value.sheets > 0);
    };
    const timer = setTimeout(() => void check(), QUIET_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, log, isAnyPrinted]);
  return !isAnyPrinted || hasChanged;
}

/** Only the sheets that are due are printed, so that a second press wastes no paper. */
export function PrintButton({ game }: ToolProps) {
  const busy = usePrinting(({ pending }) => pending.length > 0);
  const printSheets = () => void printPages({ kind: 'sheets', due: true });
  useHotkey({ key: KEY, does: 'Print the sheets that are new or changed', group: 'Paper' }, printSheets);
  return (
    <button
      className="print-button"
      data-due={useIsDue(game)}
      aria-busy={busy}
      title="Print the sheets that are new or changed"
      onClick={printSheets}
    >
      Print sheets <Key>{KEY}</Key>
    </button>
  );
}
