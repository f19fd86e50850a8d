import type { CellKeyDownEvent, ColDef, GridApi, IErrorValidationParams } from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Game } from '../../../shared/game/game';
import { counted } from '../../../shared/names';
import { boxesOf, type CardBox } from '../../../shared/orders/boxes';
import type { Order } from '../../../shared/orders/card';
import type { Refusal, Result } from '../../../shared/result';
import { isGone } from '../../../shared/vessels/vessel';
import { useHotkey } from '../../ui/hotkeys';
import { toast } from '../../ui/toast';
import { resumeEntry, summonEntry } from '../entry/entry-store';
import { tryOut, typedOrders } from '../entry/typed-card';
import { post } from '../outbox';
import { selectVessel, useSelection } from '../selection';
import { explain } from '../tool';
import { Block } from './block';
import { ordersForEach, pastedOrders, tableText } from './clipboard';
import { columnDefs, columnNamed } from './columns';
import { toggleFold } from './folding';
import { GRID_OPTIONS } from './grid-setup';
import type { Row } from './rows';

interface GridProps {
  game: Game;
  rows: Row[];
  /** Must keep its identity while it is unchanged. */
  boxes: readonly CardBox[];
  onRefusal: (refusal?: Refusal) => void;
}

function figureAt(row: Row | undefined, column: string | undefined) {
  const of = columnNamed(column)?.explains;
  return row && of && { of, vessel: row.vessel.name };
}

function showVessel(api: GridApi<Row> | undefined, name: string | undefined): void {
  const node = api?.getRowNode(name ?? '');
  if (!node || node.isSelected()) return;
  node.setSelected(true, true);
  api?.ensureNodeVisible(node);
}

export function Grid({ game, rows, boxes, onRefusal }: GridProps) {
  const grid = useRef<AgGridReact<Row>>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [block] = useState(() => new Block());
  // The columns are made once, and read the game from here.
  const latest = useRef(game);
  useEffect(() => void (latest.current = game), [game]);
  const editedInTurn = useRef(game.turn);

  function enter(orders: Result<readonly Order[]>, turn = game.turn): number {
    const trial = tryOut(game, orders);
    onRefusal(trial.ok ? undefined : trial.refusal);
    if (!trial.ok || trial.value.orders.length === 0) return 0;
    post(trial.value.orders, turn);
    return new Set(trial.value.orders.map(({ vessel }) => vessel)).size;
  }

  const columns = useMemo(() => {
    const takes = (row: Row | undefined, box: CardBox) =>
      row !== undefined && !isGone(row.vessel) && boxesOf(latest.current, row.vessel).includes(box);
    const editing = (box: CardBox): ColDef<Row> => ({
      editable: ({ data }) => takes(data, box),
      cellEditorParams: {
        getValidationErrors({ value, cellEditorParams }: IErrorValidationParams<Row, string>) {
          const typed = typedOrders(latest.current, [cellEditorParams.data.vessel], { [box]: value ?? '' });
          const trial = tryOut(latest.current, typed);
          return trial.ok ? null : [trial.refusal.message];
        },
      },
    });
    return columnDefs(boxes, editing).map((column): ColDef<Row> => ({
      ...column,
      cellDataType: false,
      cellClassRules: {
        ...column.cellClassRules,
        'sheet-marked': ({ api, rowIndex, column: own }) => block.holds(api, rowIndex, own.getColId()),
      },
      suppressKeyboardEvent: ({ event, editing }) => !editing && [' ', 'Delete', 'Backspace'].includes(event.key),
    }));
  }, [boxes, block]);

  useEffect(() => useSelection.subscribe(({ vessel }) => showVessel(grid.current?.api, vessel)), []);

  useHotkey({ key: 'Alt+G', does: 'Go to the spreadsheet', group: 'Spreadsheet' }, () => {
    const api = grid.current?.api;
    const rowIndex = api?.getRowNode(useSelection.getState().vessel ?? '')?.rowIndex ?? 0;
    api?.ensureIndexVisible(rowIndex);
    api?.setFocusedCell(rowIndex, api.getFocusedCell()?.column ?? 'vessel');
  });

  function eraseBlock(api: GridApi<Row>) {
    const marked = block.cells(api);
    const blanks = Object.fromEntries(marked.columns.flatMap((id) => (columnNamed(id)?.box ? [[id, '']] : [])));
    const carded = marked.rows.map(({ vessel }) => vessel).filter(({ card }) => card);
    if (!marked.columns.includes('card'))
      return enter(
        ordersForEach(
          game,
          carded.map((vessel) => [vessel, blanks]),
        ),
      );
    return enter({
      ok: true,
      value: carded.map(({ name }) => ({ type: 'card', vessel: name, card: {}, clear: true })),
    });
  }

  function press({ api, event, data, column }: CellKeyDownEvent<Row>) {
    // The grid reports a key after it has acted on it, so the cell's editor may have come or gone.
    if (!(event instanceof KeyboardEvent) || event.target instanceof HTMLInputElement || !data) return;
    const figure = figureAt(data, column.getColId());
    if (event.key === 'Enter' && figure) explain(figure);
    if (event.key === 'Enter' && column.getColId() === 'vessel')
      summonEntry({ form: 'card', vessel: data.vessel.name });
    if (event.key === ' ') toggleFold(data.vessel.name);
    if (event.key === 'Delete' || event.key === 'Backspace') eraseBlock(api);
    if (event.key === 'Escape') resumeEntry();
  }

  const clip = useEffectEvent((event: ClipboardEvent) => {
    const api = grid.current?.api;
    const { activeElement } = document;
    if (!api || !frame.current?.contains(activeElement) || activeElement instanceof HTMLInputElement) return;
    event.preventDefault();
    const marked = block.cells(api);
    if (event.type === 'copy') {
      const cells = marked.rows.map((row) => marked.columns.map((id) => columnNamed(id)?.text(row) ?? ''));
      return event.clipboardData?.setData('text/plain', tableText(cells));
    }
    const onward = block.cells(api, true);
    const entered = enter(
      pastedOrders(game, event.clipboardData?.getData('text/plain') ?? '', {
        vessels: onward.rows.map(({ vessel }) => vessel),
        columns: onward.columns.map((id) => (id === 'vessel' ? id : columnNamed(id)?.box)),
        marked: { rows: marked.rows.length, columns: marked.columns.length },
      }),
    );
    if (entered > 0) toast(`Pasted ${counted(entered, 'card')}.`);
  });

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['copy', 'paste'] as const) document.addEventListener(type, (event) => clip(event), stop);
    return () => stop.abort();
  }, []);

  return (
    <div
      ref={frame}
      className="sheet-grid"
      onKeyDownCapture={(event) => {
        block.stretching = event.shiftKey && event.key !== 'Tab';
        if (event.key === ' ' && !(event.target instanceof HTMLInputElement)) event.preventDefault();
      }}
      onPointerDownCapture={({ shiftKey }) => (block.stretching = shiftKey)}
    >
      <AgGridReact<Row>
        ref={grid}
        gridOptions={GRID_OPTIONS}
        rowData={rows}
        columnDefs={columns}
        onCellFocused={({ api }) => {
          block.moved(api);
          const cell = api.getFocusedCell();
          const row = cell ? api.getDisplayedRowAtIndex(cell.rowIndex)?.data : undefined;
          if (row) selectVessel(row.vessel.name, figureAt(row, cell?.column.getColId()));
        }}
        onCellMouseOver={({ api, event, rowIndex, column }) => {
          if (!(event instanceof MouseEvent) || event.buttons !== 1 || rowIndex === null) return;
          if (document.activeElement instanceof HTMLInputElement) return;
          block.stretching = true;
          api.setFocusedCell(rowIndex, column);
        }}
        onCellKeyDown={press}
        onCellDoubleClicked={({ data, column }) => {
          const figure = figureAt(data, column.getColId());
          if (figure) explain(figure);
          else if (column.getColId() === 'vessel') summonEntry({ form: 'card', vessel: data?.vessel.name });
        }}
        onCellEditingStarted={() => (editedInTurn.current = game.turn)}
        onCellEditRequest={({ data, column, newValue }) => {
          const typed = { [column.getColId()]: String(newValue ?? '') };
          enter(ordersForEach(game, [[data.vessel, typed]]), editedInTurn.current);
        }}
      />
    </div>
  );
}
