import { createGrid, type GridApi } from 'ag-grid-community';
import type { Refusal } from '../../../../shared/base/core/result';
import type { CardBox } from '../../../../shared/formats/orders/boxes';
import { arrowStep } from '../../../ui/hotkeys';
import { spreadsheet, type OpenCell } from '../common/open-cell';
import { selectVessel, useSelection } from '../common/selection';
import { openTool } from '../common/tool';
import { resumeEntry, focusEntry } from '../entry/entry-store';
import { CellRange } from './block';
import { tableText } from './clipboard';
import { columnDefs, columnNamed } from './columns';
import { Editing, noteCopied } from './editing';
import { GRID_OPTIONS } from './grid-setup';
import { toggleFold, type VesselRow } from './rows';

const isEditor = (target: EventTarget | null): boolean => target instanceof HTMLInputElement;

/** The grid is made without React, whose later rendering of a cell's editor would drop a quick typist's second key. */
export class Grid {
  private readonly api: GridApi<VesselRow>;
  private readonly block: CellRange;
  private readonly editing: Editing;
  private readonly ended = new AbortController();

  constructor(
    private readonly frame: HTMLElement,
    onRefusal: (refusal?: Refusal) => void,
  ) {
    this.editing = new Editing(onRefusal);
    this.api = createGrid(frame, {
      ...GRID_OPTIONS,
      defaultColDef: {
        cellDataType: false,
        cellClassRules: {
          'spreadsheet-marked': ({ rowIndex, column }) => this.block.holds(rowIndex, column.getColId()),
        },
      },
      // The grid reports this late, when a quick typist is already in the next cell.
      onCellEditingStopped: () => isEditor(frame.querySelector('.ag-cell input')) || this.editing.end(),
      onCellDoubleClicked: () => this.open(),
      onCellFocused: () => {
        const cursor = this.cursor();
        if (cursor) selectVessel(cursor.vessel, cursor.figure);
        this.block.redraw();
      },
      onCellMouseOver: ({ event, rowIndex, column }) => {
        const dragged = event instanceof MouseEvent && event.buttons === 1 && this.hasKeys();
        if (!dragged || rowIndex === null) return;
        this.block.pin();
        this.api.setFocusedCell(rowIndex, column);
      },
    });
    this.block = new CellRange(this.api);

    const early = { capture: true, signal: this.ended.signal };
    frame.addEventListener('keydown', (event) => this.press(event), early);
    frame.addEventListener('pointerdown', ({ shiftKey }) => (shiftKey ? this.block.pin() : this.block.drop()), early);
    for (const type of ['copy', 'paste'] as const) document.addEventListener(type, (event) => this.clip(event), early);
    const unsubscribe = useSelection.subscribe(({ vessel }) => this.highlight(vessel));
    this.ended.signal.addEventListener('abort', unsubscribe);
    spreadsheet.enterOpenCell = () => this.enterOpenCell();
  }

  destroy(): void {
    spreadsheet.enterOpenCell = undefined;
    this.editing.end();
    this.ended.abort();
    this.api.destroy();
  }

  showBoxes(boxes: readonly CardBox[]): void {
    this.api.setGridOption('columnDefs', columnDefs(boxes, this.editing.column));
  }

  showRows(rows: VesselRow[]): void {
    this.api.setGridOption('rowData', rows);
  }

  /** Puts the focus on the selected vessel's row, in the column that last had it. */
  focus(): void {
    const { api } = this;
    const row = api.getRowNode(useSelection.getState().vessel ?? '')?.rowIndex ?? 0;
    api.ensureIndexVisible(row);
    api.setFocusedCell(row, api.getFocusedCell()?.column ?? 'vessel');
  }

  private enterOpenCell(): OpenCell | undefined {
    const [cell] = this.api.getEditingCells();
    const row = cell && this.api.getDisplayedRowAtIndex(cell.rowIndex)?.data;
    const box = cell && columnNamed(cell.colId)?.box;
    const text = this.frame.querySelector<HTMLInputElement>('.ag-cell input')?.value;
    if (!row || !box || text === undefined) return undefined;
    const changed = text !== row.cells[box];
    this.api.stopEditing();
    this.editing.showFault();
    return changed ? { vessel: row.vessel.name, box, text, refused: this.api.getEditingCells().length > 0 } : undefined;
  }

  private highlight(vessel = ''): void {
    const node = this.api.getRowNode(vessel);
    if (!node || node.isSelected()) return;
    node.setSelected(true, true);
    this.api.ensureNodeVisible(node);
  }

  private hasKeys(): boolean {
    const { activeElement } = document;
    return this.frame.contains(activeElement) && !isEditor(activeElement) && !activeElement?.closest('.ag-header');
  }

  private cursor() {
    const cell = this.api.getFocusedCell();
    const vessel = cell && this.api.getDisplayedRowAtIndex(cell.rowIndex)?.data?.vessel.name;
    if (!cell || !vessel) return undefined;
    const column = columnNamed(cell.column.getColId());
    return { vessel, column, figure: column?.explains && { topic: column.explains, vessel } };
  }

  /** Opens the working behind a figure, or the card of a vessel's name. */
  private open(): void {
    const cursor = this.cursor();
    if (cursor?.figure) openTool('explain', cursor.figure);
    else if (cursor?.column?.id === 'vessel') focusEntry({ form: 'card', vessel: cursor.vessel });
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const cursor = this.cursor();
    const step = event.shiftKey && arrowStep(event.key);
    if (event.key === 'Escape') return resumeEntry;
    if (!cursor || !this.hasKeys()) return undefined;
    if (step) return () => this.block.stretch(...step);
    if (event.key === ' ') return () => toggleFold(cursor.vessel);
    if (event.key === 'Delete' || event.key === 'Backspace') return () => this.editing.erase(this.block);
    return event.key === 'Enter' && !cursor.column?.box ? () => this.open() : undefined;
  }

  private press(event: KeyboardEvent): void {
    if (isEditor(event.target)) {
      if (event.key === 'Enter' || event.key === 'Tab') this.editing.showFault();
      return;
    }
    const action = this.actionFor(event);
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      action();
    } else if (event.key !== 'Shift' && !event.ctrlKey && !event.metaKey) this.block.drop();
  }

  private clip(event: ClipboardEvent): void {
    if (!this.hasKeys()) return;
    event.preventDefault();
    if (event.type === 'paste') return this.editing.paste(this.block, event.clipboardData?.getData('text/plain') ?? '');
    const { rows, columns } = this.block.cells();
    const cells = rows.map((row) => columns.map((id) => columnNamed(id)?.text(row) ?? ''));
    event.clipboardData?.setData('text/plain', tableText(cells));
    noteCopied(rows);
  }
}
