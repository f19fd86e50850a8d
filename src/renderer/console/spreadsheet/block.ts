import type { CellPosition, GridApi } from 'ag-grid-community';
import type { Row } from './rows';

const span = (a: number, b: number): [number, number] => [Math.min(a, b), Math.max(a, b)];

/** A rectangle of cells, from an anchor to the focused one. The grid's free edition has no such thing. */
export class Block {
  private anchor?: CellPosition;
  private corner?: CellPosition;
  /** Set while Shift or the mouse button is down. */
  stretching = false;

  /** Follows the focus. */
  moved(api: GridApi<Row>): void {
    const wasWide = this.isWide;
    this.corner = api.getFocusedCell() ?? undefined;
    if (!this.stretching || !this.anchor) this.anchor = this.corner;
    if (wasWide || this.isWide) api.refreshCells();
  }

  private get isWide(): boolean {
    return this.anchor?.rowIndex !== this.corner?.rowIndex || this.anchor?.column !== this.corner?.column;
  }

  private bounds(api: GridApi<Row>) {
    const { anchor, corner } = this;
    if (!anchor || !corner) return undefined;
    const columns = api.getAllDisplayedColumns();
    const [left, right] = span(columns.indexOf(anchor.column), columns.indexOf(corner.column));
    const [top, bottom] = span(anchor.rowIndex, corner.rowIndex);
    return { top, bottom, left, right, ids: columns.map((column) => column.getColId()) };
  }

  holds(api: GridApi<Row>, rowIndex: number, column: string): boolean {
    const bounds = this.isWide && this.bounds(api);
    if (!bounds) return false;
    const place = bounds.ids.indexOf(column);
    return rowIndex >= bounds.top && rowIndex <= bounds.bottom && place >= bounds.left && place <= bounds.right;
  }

  /** Its rows and columns. With `onward`, all those below and to the right of its first cell. */
  cells(api: GridApi<Row>, onward = false): { rows: Row[]; columns: string[] } {
    const bounds = this.bounds(api);
    if (!bounds) return { rows: [], columns: [] };
    const { top, left, ids } = bounds;
    const count = onward ? api.getDisplayedRowCount() - top : bounds.bottom - top + 1;
    const rows = Array.from(
      { length: count },
      (_, index) => api.getDisplayedRowAtIndex(top + index)?.data ?? [],
    ).flat();
    return { rows, columns: ids.slice(left, onward ? undefined : bounds.right + 1) };
  }
}
