import type { Game } from '../../../../shared/model/game/game';
import { useHotkey, useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { CardForm } from './card-form';
import { focusEntry, useEntry } from './entry-store';
import { LineForm } from './line-form';
import './entry.css';

const group = 'Cards';
const CARD = { key: 'Alt+E', does: 'Enter a card', group };
const LINE = { key: 'Alt+L', does: 'Enter orders as text', group };

const IN_THE_BOXES = [
  { key: 'Tab', does: 'Next box', group },
  { key: 'Enter', does: 'Save the card and go on', group },
  { key: 'Escape', does: 'Drop what is typed', group },
];

export function EntryPanel({ game }: { game: Game }) {
  const form = useEntry((entry) => entry.form);
  const toCard = () => focusEntry({ form: 'card' });
  const toLine = () => focusEntry({ form: 'line' });
  useHotkey(CARD, toCard);
  useHotkey(LINE, toLine);
  useHotkeys(IN_THE_BOXES);
  return (
    <section className="pane entry" aria-label="Card entry">
      <div className="tab-list">
        <button
          className="tab"
          data-state={form === 'card' && 'active'}
          aria-pressed={form === 'card'}
          onClick={toCard}
        >
          Card <Key>{CARD.key}</Key>
        </button>
        <button
          className="tab"
          data-state={form === 'line' && 'active'}
          aria-pressed={form === 'line'}
          onClick={toLine}
        >
          One line <Key>{LINE.key}</Key>
        </button>
      </div>
      {form === 'card' ? <CardForm game={game} /> : <LineForm game={game} />}
    </section>
  );
}
