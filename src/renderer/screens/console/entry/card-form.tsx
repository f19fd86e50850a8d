import { useEffect, useLayoutEffect, useMemo, useRef, useState, type FocusEvent, type KeyboardEvent } from 'react';
import { ok, refusalIn, type Result } from '../../../../shared/base/core/result';
import { gameContext } from '../../../../shared/control/orders/game-context';
import { boxesOf, boxLabel, type CardBox } from '../../../../shared/formats/orders/boxes';
import type { Game } from '../../../../shared/model/game/game';
import { CONTROL } from '../../../../shared/model/team/audience';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { selectVessel } from '../common/selection';
import { conflictCaution, turnCaution } from './cautions';
import { EntryResult } from './entry-result';
import {
  BLANK_CARD,
  focusBox,
  focusEntry,
  isCardBegun,
  lookAgain,
  noteBox,
  resumeEntry,
  useEntry,
  useOpenedCard,
} from './entry-store';
import { findVessels } from './find-vessels';
import { nextInPile } from './pile';
import { saveOrders } from './save-orders';
import { boxesInGame, sharedCell, tryOut, typedIn, typedOrders, wipeOrders, type CardTrial } from './typed-card';
import { VesselBox } from './vessel-box';

const SAME = { key: 'Alt+S', does: "Repeat last turn's card", group: 'Cards' };
const WIPE = { key: 'Alt+J', does: "Take back the vessel's card", group: 'Cards' };

/** Lets the keystroke be drawn before the other panes follow it. */
const SELECT_AFTER_MS = 60;

const HINT = 'Type a few letters of a vessel, or a salvo such as val t1-3. A vessel that coasts needs no card.';

export function CardForm({ game }: { game: Game }) {
  const entry = useEntry();
  const { typed, seen } = entry;
  const form = useRef<HTMLFormElement>(null);
  const vesselBox = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState(0);
  const [focused, setFocused] = useState<string>();
  // The box under the caret goes on showing this, whatever is entered elsewhere, so that no key is added to another's figure.
  const [focusedText, setFocusedText] = useState('');
  const [insisted, setInsisted] = useState(false);

  const matches = useMemo(() => findVessels(gameContext(game, CONTROL), entry.vessel), [game, entry.vessel]);
  const vessels = (matches[chosen] ?? matches[0])?.vessels ?? [];
  const [first] = vessels;
  useOpenedCard(game, vessels);
  const boxes = first ? boxesOf(game, first) : [];
  const inGame = useMemo(() => boxesInGame(game), [game]);
  // Every card takes the same room, so the boxes stay put from one vessel to the next.
  const otherSteering: readonly CardBox[] = boxes.includes('helm') ? ['bearing', 'elevation', 'burn'] : ['helm'];
  const shown = inGame.filter((box) => !otherSteering.includes(box));

  const given = typedIn([...boxes, 'same'], typed);
  const trial = first && tryOut(game, typedOrders(game, vessels, given));
  const refusal = refusalIn(trial);
  const faultyBox = refusal && (shown.find((box) => box === refusal.place) ?? shown.findLast((box) => given[box]));
  // A lone minus sign is not yet a mistake: the box being typed in keeps its last good preview until it is left.
  const unfinished = faultyBox !== undefined && faultyBox === focused && !insisted;
  const soundBoxes = boxes.filter((box) => box !== faultyBox);
  const preview = refusal ? tryOut(game, typedOrders(game, vessels, typedIn([...soundBoxes, 'same'], typed))) : trial;
  const previewed = preview?.ok && (isCardBegun(entry) || first?.card) ? preview.value : undefined;

  useLayoutEffect(() => focusBox(vesselBox.current), [entry.focusRequests]);
  // The vessel is not selected while its name is being typed, since the other panes would jump at every letter.
  const inHand = focused === undefined || focused === 'vessel' ? undefined : first?.name;
  useEffect(() => {
    const timer = inHand && setTimeout(selectVessel, SELECT_AFTER_MS, inHand);
    return () => clearTimeout(timer);
  }, [inHand]);

  const boxNamed = (name: string | undefined) => form.current?.querySelector<HTMLInputElement>(`[name=${name}]`);

  function save(tried: Result<CardTrial> | undefined) {
    if (!tried?.ok) {
      setInsisted(true);
      return focusBox(boxNamed(faultyBox ?? 'vessel') ?? null);
    }
    saveOrders(tried.value, seen);
    startOver(nextInPile(tried.value.game, vessels.at(-1)?.name)?.name);
  }

  function startOver(vessel = '') {
    // Leaving the vessel's box writes its match out, which must come before the next vessel's name.
    vesselBox.current?.blur();
    useEntry.setState({ ...BLANK_CARD, vessel });
    setChosen(0);
    setInsisted(false);
    focusEntry();
  }

  function type(box: CardBox, text: string) {
    useEntry.setState({
      typed: { ...typed, [box]: text },
      turn: entry.turn ?? game.turn,
    });
    setInsisted(false);
  }

  function repeat() {
    save(first && tryOut(game, typedOrders(game, vessels, { ...given, same: 'yes' })));
  }

  function tickSame(ticked: boolean) {
    const { same: _same, ...others } = typed;
    useEntry.setState({ typed: ticked ? { ...others, same: 'yes' } : others, turn: entry.turn ?? game.turn });
  }

  const wipe = () => save(first && tryOut(game, ok(wipeOrders(vessels))));

  // Outside the form these keys only return to it, since the referee may have another vessel in mind.
  useHotkey(SAME, focused === undefined ? resumeEntry : repeat);
  useHotkey(WIPE, focused === undefined ? resumeEntry : wipe);

  function press(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || !(event.target instanceof HTMLInputElement)) return;
    if (event.key === 'Escape') return entry.vessel || isCardBegun(entry) ? startOver() : event.target.blur();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.target === vesselBox.current && first) focusBox(boxNamed(boxes[0]) ?? null);
    else save(trial);
  }

  function enterBox({ target }: FocusEvent) {
    noteBox(target as HTMLElement);
    if (!(target instanceof HTMLInputElement)) return setFocused('');
    setFocused(target.name);
    setFocusedText(target.value);
    // A box may have been filled in while the caret was away, and typing then replaces its figure.
    if (target.name !== 'vessel' && !(target.name in typed)) target.select();
  }

  const unmatched = entry.vessel.trim() !== '' && !first && `No vessel matches "${entry.vessel}".`;
  return (
    <form
      ref={form}
      aria-label="Card"
      autoComplete="off"
      spellCheck={false}
      data-figures
      onKeyDown={press}
      onPointerDown={() => focused === undefined && lookAgain()}
      onFocus={enterBox}
      onBlur={() => setFocused(undefined)}
    >
      <div className="entry-boxes">
        <VesselBox
          ref={vesselBox}
          matches={matches}
          chosen={chosen}
          invalid={Boolean(unmatched)}
          onChoose={setChosen}
        />
        {shown.map((box) => (
          <label key={box} className="entry-box" data-box={box}>
            <span className="field-label">{boxLabel(box)}</span>
            <input
              name={box}
              disabled={!boxes.includes(box)}
              aria-invalid={box === faultyBox && !unfinished}
              maxLength={200}
              placeholder={typed[box] === undefined && sharedCell(vessels, box) === undefined ? 'mixed' : undefined}
              value={typed[box] ?? (box === focused ? focusedText : sharedCell(vessels, box)) ?? ''}
              onChange={({ target }) => type(box, target.value)}
            />
          </label>
        ))}
        <label className="entry-box" data-box="same">
          <span className="field-label">{boxLabel('same')}</span>
          <input
            name="same"
            type="checkbox"
            disabled={!first}
            checked={typed.same !== undefined}
            onChange={({ target }) => tickSame(target.checked)}
          />
        </label>
      </div>
      <EntryResult
        game={previewed?.game ?? game}
        vessels={vessels.map(({ name }) => name)}
        warnings={previewed?.warnings ?? []}
        cautions={[...turnCaution(entry.turn, game.turn), ...conflictCaution(game, previewed, seen)]}
        refusal={unmatched || (unfinished ? undefined : refusal)}
        hint={HINT}
      />
      <div className="entry-actions">
        <button type="button" className="quiet" disabled={!first?.card} onClick={wipe}>
          Take back <Key>{WIPE.key}</Key>
        </button>
        <button type="button" className="quiet" disabled={!first?.lastMove} onClick={repeat}>
          Same as last turn <Key>{SAME.key}</Key>
        </button>
        <button type="button" disabled={!first} onClick={() => save(trial)}>
          Save card <Key>Enter</Key>
        </button>
      </div>
    </form>
  );
}
