import { useMemo } from 'react';
import { useStore } from 'zustand';
import { distinct } from '../../../../shared/base/core/lists';
import { counted, listed } from '../../../../shared/base/text/words';
import { shiplessTeams } from '../../../../shared/control/overrule/shipless-teams';
import { newsForPlayers } from '../../../../shared/control/room/news-to-tell';
import type { Game } from '../../../../shared/model/game/game';
import { cardText } from '../../../../shared/model/orders/card-text';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import { useAttempt } from '../../../api/use-attempt';
import { control, useConnection, useGame, useHistory, useHostState } from '../../../control/live';
import type { OwnStep } from '../../../control/own-steps';
import { conflictsOf, unsentLines, withCardsOf, type UnsentOrders } from '../../../control/unsent-orders';
import { useHotkey } from '../../../ui/hotkeys';
import { usePressGuard } from '../../../ui/press-guard';
import { RefusalLine } from '../../../ui/refusal-line';
import { dismissKeptNotice, useKeptNotices } from '../common/kept-notices';
import { useUnreadSenders } from '../common/message-log';
import { openTool } from '../common/tool';
import { focusEntry, useEntry } from '../entry/entry-store';
import { useStrayOrders, useUnsentOrders } from '../outbox/outbox';
import { ShiplessTeamNotices } from '../overrule/shipless-team';

function Refused({ item }: { item: UnsentOrders }) {
  const text = unsentLines(item).join('\n');
  function edit() {
    useEntry.setState(({ line, lineSeen }) => ({
      line: [line, text].filter(Boolean).join('\n'),
      lineTurn: item.turn,
      lineSeen: line ? lineSeen : { turn: item.turn, cards: item.replaces ?? [] },
    }));
    focusEntry({ form: 'line' });
    control.discard(item.key);
  }
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not saved.</strong> {item.refusal?.message}
        <p className="clip">{text}</p>
      </div>
      <button onClick={edit}>Edit</button>
      <button onClick={() => control.discard(item.key)}>Discard</button>
    </div>
  );
}

/** Each card that is in dispute, whole, as either button would leave it. */
function versionsOf(item: UnsentOrders, game: Game) {
  const mine = withCardsOf(game, [item]);
  return distinct(conflictsOf(item, game).map(({ vessel }) => vessel)).map((vessel) => {
    const [theirs, yours] = [game, mine].map((version) => {
      const card = findVessel(version, vessel)?.card;
      return card ? cardText(card, vessel) : 'no card';
    });
    return { vessel, theirs, yours };
  });
}

function Conflict({ item, game }: { item: UnsentOrders; game: Game }) {
  const versions = versionsOf(item, game);
  // A press that was on its way as their card changed again must not replace the new one unseen.
  const guard = usePressGuard(JSON.stringify(versions));
  if (versions.length === 0) {
    return (
      <div className="notice" data-tone="danger" role="alert">
        <div className="grow">
          <strong>Not saved.</strong> Another card was in the way of this, and is no longer.
          <p>{unsentLines(item).join('; ')}</p>
        </div>
        <button onClick={() => control.settle(item, 'mine')}>Use mine</button>
        <button onClick={() => control.discard(item.key)}>Discard</button>
      </div>
    );
  }
  return (
    <div className="notice" data-tone="danger" role="alert" {...guard}>
      <div className="grow">
        <strong>Not saved.</strong> This would replace figures that you had not seen when you began.
        {versions.map(({ vessel, theirs, yours }) => (
          <p key={vessel}>
            {vessel}: theirs is <b>{theirs}</b>, and yours is <b>{yours}</b>.
          </p>
        ))}
      </div>
      <button onClick={() => control.settle(item, 'theirs')}>Keep theirs</button>
      <button onClick={() => control.settle(item, 'mine')}>Use mine</button>
    </div>
  );
}

function Undone({ step }: { step: OwnStep }) {
  const [refusal, attempt] = useAttempt();
  const { redo } = useHistory();
  return (
    <div className="notice" role="alert">
      <div className="grow">
        <strong>Undone elsewhere.</strong> {step.summary}
        {step.sent && <p>{unsentLines(step.sent).join('; ')}</p>}
        <RefusalLine refusal={refusal} />
      </div>
      {(redo?.id === step.id || step.sent || control.ownSteps.repeats.has(step.id)) && (
        <button onClick={() => attempt(() => control.putBack(step))}>Put it back</button>
      )}
      <button onClick={() => control.ownSteps.forget(step.id)}>Leave it</button>
    </div>
  );
}

function Strays({ strays }: { strays: readonly UnsentOrders[] }) {
  if (strays.length === 0) return null;
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not sent.</strong> {counted(strays.length, 'entry', 'entries')} typed in another window may be missing
        from the game.
        {strays.map((item) => (
          <p key={item.key}>
            <span className="muted">Turn {item.turn}</span> {unsentLines(item).join('; ')}
          </p>
        ))}
      </div>
      <button onClick={() => control.enqueue(strays)}>Send</button>
      <button onClick={() => strays.forEach(({ key }) => control.discard(key))}>Discard</button>
    </div>
  );
}

function NewsToTell() {
  const told = useStore(control.newsToTell);
  const game = useGame();
  const tellings = useMemo(() => (game ? newsForPlayers(game, told) : []), [game, told]);
  if (tellings.length === 0) return null;
  return (
    <div className="notice" role="status">
      <div className="grow">
        {tellings.map(({ team, text }) => (
          <p key={team}>
            <strong>Tell {team}:</strong> {text}
          </p>
        ))}
      </div>
      <button onClick={() => control.clearNewsToTell()}>Told</button>
    </div>
  );
}

const DISMISS = { does: 'Dismiss the notices that need only an OK', group: 'General' };

/** Notices stand under the spreadsheet, so that their coming and going moves nothing that is being typed in. */
export function Notices({ game }: { game: Game }) {
  useStore(control.ownSteps.store);
  const undone = control.ownSteps.undone();
  const isConflict = ({ refusal, turn }: UnsentOrders) => refusal?.cause === 'conflict' && turn === game.turn;
  const lost = useConnection() === 'lost';
  const unsent = useUnsentOrders();
  const waiting = unsent.filter(({ refusal }) => !refusal).length;
  const warnings = useHostState()?.warnings ?? [];
  const kept = useKeptNotices();
  useHotkey(DISMISS, () => kept.forEach(({ key }) => dismissKeptNotice(key)));
  const unread = useUnreadSenders(game);
  const strays = useStrayOrders();
  const toTell = useStore(control.newsToTell);
  // A notice that comes or goes moves the buttons of the others.
  const keys = [...unsent.filter(({ refusal }) => refusal), ...kept, ...strays].map(({ key }) => key);
  const guard = usePressGuard(
    [keys, undone.map(({ id }) => id), unread, toTell.length, shiplessTeams(game).length].join(),
  );
  return (
    <div className="notices" {...guard}>
      {lost && (
        <p className="notice" data-tone="danger" role="alert">
          <strong>No connection to the game.</strong> Go on typing: cards are kept here, and sent when it is back.
          {waiting > 0 && <strong>{counted(waiting, 'entry', 'entries')} waiting.</strong>}
        </p>
      )}
      {unsent.map((item) =>
        isConflict(item) ? (
          <Conflict key={item.key} item={item} game={game} />
        ) : (
          item.refusal && <Refused key={item.key} item={item} />
        ),
      )}
      {undone.map((step) => (
        <Undone key={step.id} step={step} />
      ))}
      {kept.map(({ key, title, text }) => (
        <div key={key} className="notice" role="alert">
          <p className="grow">
            <strong>{title}</strong> {text}
          </p>
          <button onClick={() => dismissKeptNotice(key)}>OK</button>
        </div>
      ))}
      {/* It leaves out the messages' words, which passing players might read. */}
      {unread.length > 0 && (
        <div className="notice" role="status">
          <p className="grow">
            <strong>Unread.</strong> A message to Control from {listed(unread)}.
          </p>
          <button onClick={() => openTool('stations', 'messages')}>Read it</button>
        </div>
      )}
      <Strays strays={strays} />
      <NewsToTell />
      <ShiplessTeamNotices game={game} />
      {warnings.map((warning) => (
        <p key={warning} className="notice" role="status">
          <strong>Warning.</strong> {warning}
        </p>
      ))}
    </div>
  );
}
