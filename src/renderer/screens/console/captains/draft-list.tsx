import { refuse, type Result } from '../../../../shared/base/core/result';
import { capitalised, counted } from '../../../../shared/base/text/words';
import { gameContext } from '../../../../shared/control/orders/game-context';
import { readOrders } from '../../../../shared/formats/orders/read-text';
import type { Game } from '../../../../shared/model/game/game';
import type { Outcome } from '../../../../shared/model/game/history';
import type { Order } from '../../../../shared/model/orders/card';
import { CONTROL } from '../../../../shared/model/team/audience';
import { draftText, type DraftLine } from '../../../../shared/team/captains/drafts';
import { useAttempt } from '../../../api/use-attempt';
import { control } from '../../../control/live';
import { RefusalLine } from '../../../ui/refusal-line';
import { useDraft } from '../common/draft';
import { keepNotice } from '../common/kept-notices';

interface DraftListProps {
  game: Game;
  type: DraftLine['type'];
  lines: readonly DraftLine[];
  /** The key stays the same until the next draft, so that a second Enter cannot fire the same shots again. */
  draftKey: string;
  first: boolean;
  onAccepted: (outcome: Outcome) => void;
}

/** Edits are keyed by the drafted text, so they outlast a fresh draft that says the same. */
export function DraftList({ game, type, lines, draftKey, first, onAccepted }: DraftListProps) {
  const [edits = {}, setEdits] = useDraft<Partial<Record<string, string>>>(`captains' ${type}s of turn ${game.turn}`);
  const [refusal, attempt] = useAttempt();
  const keyOf = (line: DraftLine): string => {
    const twins = lines.filter((other) => draftText(other) === draftText(line));
    return `${draftText(line)} ${twins.indexOf(line)}`;
  };
  const typed = (line: DraftLine): string => edits[keyOf(line)] ?? line.orders;
  const kept = lines.filter((line) => typed(line).trim() !== '');

  async function sendKept(): Promise<Result<Outcome>> {
    const orders: Order[] = [];
    for (const line of kept) {
      const read = readOrders(draftText({ ...line, orders: typed(line) }), gameContext(game, CONTROL));
      if (!read.ok) return refuse(read.refusal.cause, read.refusal.message, line.vessel);
      orders.push(...read.value.orders.map((order) => ({ ...order, place: line.vessel })));
    }
    return control.afterCards(() =>
      control.send({ type: 'orders', orders }, { turn: game.turn, key: `${draftKey} ${type}` }),
    );
  }

  function accept(): void {
    attempt(sendKept, (outcome) => {
      for (const { vessel, message } of outcome.warnings) keepNotice('Warning.', `${vessel}: ${message}`);
      setEdits(undefined);
      onAccepted(outcome);
    });
  }

  return (
    <form className="stack" onSubmit={accept}>
      <div className="row">
        <h3 className="eyebrow grow">{capitalised(type)}s</h3>
        <button className={first ? 'primary' : undefined} autoFocus={first} disabled={kept.length === 0}>
          Accept {counted(kept.length, type)}
        </button>
      </div>
      <RefusalLine refusal={refusal} />
      <table className="captains-drafts">
        <tbody>
          {lines.map((line) => (
            <tr key={keyOf(line)}>
              <th scope="row">{line.vessel}</th>
              <td>
                <input
                  aria-label={`${type} for ${line.vessel}`}
                  value={typed(line)}
                  placeholder="dropped"
                  spellCheck={false}
                  onChange={({ target }) => setEdits({ ...edits, [keyOf(line)]: target.value })}
                />
                <p className="muted">{line.why}</p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </form>
  );
}
