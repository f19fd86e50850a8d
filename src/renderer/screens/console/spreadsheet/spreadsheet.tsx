import { useEffect, useMemo, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { findNamed } from '../../../../shared/base/core/names';
import type { Refusal } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import type { CardBox } from '../../../../shared/formats/orders/boxes';
import type { Game } from '../../../../shared/model/game/game';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { inPlay, isGone } from '../../../../shared/model/vessels/vessel';
import { Choose } from '../../../ui/choose';
import { copy } from '../../../ui/copy';
import { CheckField } from '../../../ui/form-fields';
import { useHotkey, useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { RefusalLine } from '../../../ui/refusal-line';
import { toast } from '../../../ui/toast';
import { teamNames } from '../common/choose';
import { useOpenCellName } from '../common/open-cell';
import { selectTeam, useSelection } from '../common/selection';
import { boxesInGame } from '../entry/typed-card';
import { tableText } from './clipboard';
import { noteCopied } from './editing';
import { Grid } from './grid';
import { setUnfolded, useUnfolded, vesselRows, type VesselRow } from './rows';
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

function copyCards(rows: readonly VesselRow[], boxes: readonly CardBox[]): void {
  const cards = rows.filter(({ vessel }) => !isGone(vessel));
  const table = [
    ['vessel', ...boxes],
    ...cards.map(({ vessel, cells }) => [vessel.name, ...boxes.map((box) => cells[box])]),
  ];
  noteCopied(cards);
  if (copy(tableText(table))) {
    toast(`Copied ${counted(cards.length, 'card')}. Fill them in, and paste them back onto any cell.`);
  } else toast('The browser would not copy. Mark the block and copy it with the keys.', 'warn');
}

/** Intent is a wide column, so the grid has it only while some vessel has an intent. */
function boxesInGrid(game: Game): CardBox[] {
  const hasIntent = game.vessels.some(({ navigation, card }) => navigation ?? card?.intent);
  return boxesInGame(game).filter((box) => box !== 'intent' || hasIntent);
}

export default function Spreadsheet({ game }: { game: Game }) {
  const chosen = useSelection(({ team }) => team);
  const team = findNamed(game.teams, chosen ?? '')?.name;
  const unfolded = useUnfolded();
  const [losses, setLosses] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const rows = useMemo(() => vesselRows(game, { team, unfolded, losses }), [game, team, unfolded, losses]);

  // The array is reused while it holds the same boxes, so that a new card does not rebuild the columns.
  const wanted = useShallow(boxesInGrid)(game);
  // New columns would close the cell that is being typed in, so they wait for it.
  const [boxes, setBoxes] = useState(wanted);
  const isTyping = useOpenCellName((name) => name !== '');
  if (boxes !== wanted && !isTyping) setBoxes(wanted);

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
    <section className="pane spreadsheet" aria-label="Spreadsheet">
      <div className="spreadsheet-bar">
        <h2>
          Vessels <Key>{TO_THE_GRID.key}</Key>
        </h2>
        <Choose
          names={teamNames(game)}
          aria-label="Team shown"
          none="All teams"
          value={team ?? ''}
          onChange={(name) => selectTeam(name || undefined)}
        />
        <CheckField
          on={ships.length > 0 && ships.every((ship) => unfolded.includes(ship))}
          onChange={(on) => setUnfolded(on ? ships : [])}
        >
          Carried
        </CheckField>
        <CheckField on={losses} onChange={setLosses}>
          Destroyed
        </CheckField>
        <span className="grow muted num">{game.vessels.filter(inPlay).length} in play</span>
        <button className="quiet" onClick={() => copyCards(rows, boxes)}>
          Copy cards
        </button>
      </div>
      <div ref={frame} className="spreadsheet-grid" />
      {refusal && (
        <div className="spreadsheet-refusal row">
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
