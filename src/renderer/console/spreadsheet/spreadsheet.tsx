import { useEffect, useMemo, useRef, useState } from 'react';
import type { Game } from '../../../shared/game/game';
import { counted, findNamed } from '../../../shared/names';
import { boxesOf, CARD_BOXES, type CardBox } from '../../../shared/orders/boxes';
import type { Refusal } from '../../../shared/result';
import { findVessel } from '../../../shared/vessels/fleet';
import { inPlay, isGone } from '../../../shared/vessels/vessel';
import { useHotkey, useHotkeys } from '../../ui/hotkeys';
import { Key } from '../../ui/key';
import { RefusalLine } from '../../ui/refusal-line';
import { toast } from '../../ui/toast';
import { selectTeam, useSelection } from '../selection';
import { tableText } from './clipboard';
import { setUnfolded, useUnfolded } from './folding';
import { Grid } from './grid';
import { rowsOf, type Row } from './rows';
import './spreadsheet.css';

const TO_THE_GRID = { key: 'Alt+G', does: 'Go to the spreadsheet', group: 'Spreadsheet' };

const ONE_TEAM = { key: 'Alt+Shift+G', does: "Only the selected vessel's team, or all", group: 'Spreadsheet' };

const IN_THE_GRID = [
  { key: 'Shift+Arrows', does: 'Mark a block' },
  { key: 'Mod+C', does: 'Copy the block' },
  { key: 'Mod+V', does: 'Paste cards' },
  { key: 'Delete', does: 'Empty the marked boxes' },
  { key: 'Space', does: "Fold or unfold a ship's load" },
  { key: 'Enter', does: 'Edit a box, explain a figure, sort a column' },
  { key: 'Escape', does: 'Back to card entry' },
].map((hotkey) => ({ ...hotkey, group: 'Spreadsheet' }));

/** The clipboard API is missing over plain HTTP, where a second referee is. */
function copyCards(rows: readonly Row[], boxes: readonly CardBox[]): void {
  const cards = rows.filter(({ vessel }) => !isGone(vessel));
  const table = [
    ['vessel', ...boxes],
    ...cards.map(({ vessel, cells }) => [vessel.name, ...boxes.map((box) => cells[box])]),
  ];
  const write = (event: ClipboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    event.clipboardData?.setData('text/plain', tableText(table));
  };
  window.addEventListener('copy', write, true);
  const copied = document.execCommand('copy');
  window.removeEventListener('copy', write, true);
  if (copied) toast(`Copied ${counted(cards.length, 'card')}. Fill them in, and paste them back onto any cell.`);
  else toast('The browser would not copy. Mark the block and copy it with the keys.', 'warn');
}

export default function Spreadsheet({ game }: { game: Game }) {
  const chosen = useSelection(({ team }) => team);
  const team = findNamed(game.teams, chosen ?? '')?.name;
  const unfolded = useUnfolded();
  const [losses, setLosses] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const rows = useMemo(() => rowsOf(game, { team, unfolded, losses }), [game, team, unfolded, losses]);

  const inGame = useMemo(() => new Set(game.vessels.flatMap((vessel) => boxesOf(game, vessel))), [game]);
  const listing = CARD_BOXES.filter((box) => inGame.has(box)).join();
  const boxes = useMemo(() => CARD_BOXES.filter((box) => listing.split(',').includes(box)), [listing]);

  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid>(null);
  useEffect(() => {
    const made = frame.current && new Grid(frame.current, setRefusal);
    grid.current = made;
    return () => made?.destroy();
  }, []);
  useEffect(() => grid.current?.showBoxes(boxes), [boxes]);
  useEffect(() => grid.current?.showRows(rows), [rows]);
  useHotkey(TO_THE_GRID, () => grid.current?.focus());
  useHotkey(ONE_TEAM, () =>
    selectTeam(team ? undefined : findVessel(game, useSelection.getState().vessel ?? '')?.team),
  );
  useHotkeys(IN_THE_GRID);

  const ships = game.vessels.filter(({ kind }) => kind === 'ship').map(({ name }) => name);
  return (
    <section className="pane sheet" aria-label="Spreadsheet">
      <div className="sheet-bar">
        <h2>
          Vessels <Key>{TO_THE_GRID.key}</Key>
        </h2>
        <select
          aria-label="Team shown"
          value={team ?? ''}
          onChange={({ target }) => selectTeam(target.value || undefined)}
        >
          <option value="">All teams</option>
          {game.teams.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <label className="row">
          <input
            type="checkbox"
            checked={ships.length > 0 && ships.every((ship) => unfolded.includes(ship))}
            onChange={({ target }) => setUnfolded(target.checked ? ships : [])}
          />
          Carried
        </label>
        <label className="row">
          <input type="checkbox" checked={losses} onChange={({ target }) => setLosses(target.checked)} />
          Destroyed
        </label>
        <span className="grow muted num">{game.vessels.filter(inPlay).length} in play</span>
        <button className="quiet" onClick={() => copyCards(rows, boxes)}>
          Copy cards
        </button>
      </div>
      <div ref={frame} className="sheet-grid" />
      {refusal && (
        <div className="sheet-refusal row">
          <div className="grow">
            <RefusalLine refusal={refusal} />
          </div>
          <button className="quiet" onClick={() => setRefusal(undefined)}>
            Dismiss
          </button>
        </div>
      )}
    </section>
  );
}
