import type { ColDef, IErrorValidationParams } from 'ag-grid-community';
import { ok, refusalIn, type Refusal, type Result } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import { shownCards } from '../../../../shared/control/orders/conflicts';
import { boxesOf, type CardBox } from '../../../../shared/formats/orders/boxes';
import type { Game } from '../../../../shared/model/game/game';
import type { Order } from '../../../../shared/model/orders/card';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { isGone } from '../../../../shared/model/vessels/vessel';
import { keptCard } from '../../../../shared/movement/planning/plan';
import { control } from '../../../control/live';
import { toast } from '../../../ui/toast';
import { tryOut, wipeOrders } from '../entry/typed-card';
import type { CellRange } from './block';
import { ordersForEach, pastedOrders } from './clipboard';
import { columnNamed } from './columns';
import type { Row } from './rows';

/** Turns what is done to the spreadsheet's cells into cards. */
export class Editing {
  /** The game as the referee saw it when the open cell was begun. */
  private begun?: Game;
  /** What is wrong with the open cell's text. */
  private fault?: Refusal;

  constructor(private readonly onRefusal: (refusal?: Refusal) => void) {}

  begin = (): void => void (this.begun = control.gameAsTyped());

  end = (): void => {
    this.begun = this.fault = undefined;
    this.onRefusal();
  };

  /** The grid only refuses to close the cell, so the reason is shown when that is tried. */
  showFault = (): void => this.onRefusal(this.fault);

  private enter(orders: (game: Game) => Result<readonly Order[]>, begun?: Game): number {
    const game = control.gameAsTyped();
    const seen = begun ?? game;
    const trial = tryOut(game, orders(game));
    this.onRefusal(refusalIn(trial));
    if (!trial.ok || trial.value.orders.length === 0) return 0;
    control.queueOrders(trial.value.orders, seen.turn, shownCards(seen, trial.value.orders));
    return new Set(trial.value.orders.map(({ vessel }) => vessel)).size;
  }

  /** What makes a box's column editable. A row may be a keystroke behind, so its vessel is looked up afresh. */
  column = (box: CardBox): ColDef<Row> => {
    const orders = (game: Game, { vessel }: Row, text: string | null | undefined) =>
      ordersForEach(game, [[findVessel(game, vessel.name) ?? vessel, { [box]: text ?? '' }]]);
    return {
      editable: ({ data }) =>
        !!data && !isGone(data.vessel) && boxesOf(control.gameAsTyped(), data.vessel).includes(box),
      valueSetter: ({ data, oldValue, newValue }) => {
        if ((newValue ?? '') !== oldValue) this.enter((game) => orders(game, data, newValue as string), this.begun);
        // The grid reports the next cell's start late, and a quick typist would seem not to have seen this one.
        this.begun = undefined;
        return false;
      },
      cellEditorParams: {
        getValidationErrors: ({ value, cellEditorParams }: IErrorValidationParams<Row, string>) => {
          const game = control.gameAsTyped();
          const trial = tryOut(game, orders(game, cellEditorParams.data, value));
          this.fault = refusalIn(trial);
          return trial.ok ? null : [trial.refusal.message];
        },
      },
    };
  };

  /** Empties the marked boxes, or with the Card column marked, takes back the whole cards. */
  erase(block: CellRange): void {
    const { rows, columns } = block.cells();
    const blanks = Object.fromEntries(columns.flatMap((id) => (columnNamed(id)?.box ? [[id, '']] : [])));
    this.enter((game) => {
      const vessels = rows.flatMap(({ vessel }) => findVessel(game, vessel.name) ?? []);
      if (columns.includes('card')) return ok(wipeOrders(vessels.filter(({ card }) => card)));
      const filled = vessels.filter((vessel) => vessel.card ?? (!isGone(vessel) && keptCard(vessel)));
      return ordersForEach(
        game,
        filled.map((vessel) => [vessel, blanks]),
      );
    });
  }

  paste(block: CellRange, text: string): void {
    const [marked, onward] = [block.cells(), block.cells(true)];
    const entered = this.enter((game) =>
      pastedOrders(game, text, {
        vessels: onward.rows.map(({ vessel }) => findVessel(game, vessel.name) ?? vessel),
        columns: onward.columns.map((id) => (id === 'vessel' ? id : columnNamed(id)?.box)),
        marked: { rows: marked.rows.length, columns: marked.columns.length },
      }),
    );
    if (entered > 0) toast(`Pasted ${counted(entered, 'card')}.`);
  }
}
