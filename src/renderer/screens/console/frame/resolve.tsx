import { useEffect, useState } from 'react';
import type { Refusal } from '../../../../shared/base/core/result';
import { quoted } from '../../../../shared/base/text/tidy';
import { counted, listed } from '../../../../shared/base/text/words';
import { captainedTeams } from '../../../../shared/control/room/attendance';
import { firesUnasked } from '../../../../shared/control/room/order-of-fire';
import { leftToJudge } from '../../../../shared/engine/turn/objectives';
import type { Game } from '../../../../shared/model/game/game';
import { control } from '../../../control/live';
import { Dialog } from '../../../ui/dialog';
import { useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { useMomentAgo } from '../../../ui/press-guard';
import { RefusalLine } from '../../../ui/refusal-line';
import { TeamTag } from '../../../ui/team-tag';
import { toast } from '../../../ui/toast';
import { keepNotice } from '../common/kept-notices';
import { useUnreadSenders } from '../common/message-log';
import { spreadsheet, type OpenCell } from '../common/open-cell';
import { Warnings } from '../common/paragraphs';
import { useRoom } from '../common/room';
import { isCardBegun, focusEntry, useEntry } from '../entry/entry-store';
import { shipsWithoutCards } from '../entry/pile';
import { refusedOrders, useUnsentOrders, useStrayOrders } from '../outbox/outbox';
import { useUnfinishedWork } from '../stations/unfinished';
import { StationTyping } from './station-typing';
import { ReportTyping, useOthersTyping } from './unfinished-typing';

// NVIDIA's overlay takes Alt+R for itself.
const RESOLVE = ['Alt+R', 'F9'].map((key) => ({ key, does: 'Resolve the turn', words: 'next end', group: 'The turn' }));

/** A second referee who has not yet seen the new turn presses Resolve within this time. */
const JUST_RESOLVED_MS = 2500;

function cellText({ vessel, box, text, refused }: OpenCell): string {
  const what = `${vessel}'s ${box} was still being typed in the spreadsheet`;
  return `${what}. ${refused ? `${quoted(text)} is refused, and will be left out` : `It is now saved as ${quoted(text)}`}.`;
}

/** Gives a function that says what else is unfinished, a sentence each. */
function useLooseEnds(game: Game, refused: number, designs: readonly string[]) {
  const room = useRoom();
  const strays = useStrayOrders().length;
  const unread = useUnreadSenders(game);
  const othersTyping = useOthersTyping();
  const { queried, queue } = room;
  const toJudge = game.turn === game.endsAfter ? leftToJudge(game).length : 0;
  const dropped = queue.filter((shout) => !firesUnasked(room, shout));
  return (cell?: OpenCell): string[] => {
    const entry = useEntry.getState();
    return [
      toJudge > 0 &&
        `This ends the game, and shows every team the result. You have yet to judge ${counted(toJudge, 'objective')}.`,
      queried.length > 0 && `A query is open with ${listed(queried)}.`,
      dropped.length > 0 && `${counted(dropped.length, 'shout')} at the desk will be dropped.`,
      designs.length > 0 &&
        `The design for ${listed(designs)} waits for a ruling, and the shipyard closes with this turn.`,
      unread.length > 0 && `A message from ${listed(unread)} is unread.`,
      cell !== undefined && cellText(cell),
      isCardBegun(entry) && `The card for ${entry.vessel} is typed but not saved.`,
      entry.line.trim() !== '' && 'A line of orders is typed but not saved.',
      othersTyping.length > 0 && `Another referee has not finished with ${listed(othersTyping)}.`,
      refused > 0 && `${counted(refused, 'refused entry', 'refused entries')} will be left out.`,
      strays > 0 && `${counted(strays, 'entry', 'entries')} from another window will be left out.`,
    ].filter((end) => end !== false);
  };
}

function Coasting({ game, typedFor }: { game: Game; typedFor: readonly string[] }) {
  const room = useRoom();
  const captained = captainedTeams(game, room).map(({ name }) => name);
  const ships = shipsWithoutCards(game).filter(
    ({ name, team }) => !captained.includes(team) && !typedFor.includes(name),
  );
  if (ships.length === 0 && typedFor.length > 0) return null;
  if (ships.length === 0 && room.auto) return <p>The game runs itself. This closes the turn now.</p>;
  if (ships.length === 0) return <p>No card has been entered in this turn. Kept orders stand.</p>;
  return (
    <>
      <p>{counted(ships.length, 'ship')} will coast for want of a card:</p>
      <dl className="coasting">
        {game.teams.map((team) => {
          const names = ships
            .filter((ship) => ship.team === team.name)
            .map(({ name, orders }) => (orders ? `${name} (or flies its starting orders)` : name));
          return (
            names.length > 0 && (
              <div key={team.name}>
                <dt>
                  <TeamTag team={team} />
                </dt>
                <dd>
                  {names.join(', ')}
                  {team.bot && (
                    <p className="muted">
                      Its captain can draft them <Key spoken>Alt+A</Key>
                    </p>
                  )}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}

export function Resolve({ game }: { game: Game }) {
  const refused = useUnsentOrders().filter(({ refusal }) => refusal).length;
  const { typing, designs } = useUnfinishedWork(game);
  const looseEnds = useLooseEnds(game, refused, designs);
  // The question is about one turn, and lapses if another referee resolves it first.
  const [asked, setAsked] = useState<{ turn: number; cell?: OpenCell; refusal?: Refusal; leaveOut?: string[] }>();
  const { leaveOut = [] } = asked ?? {};
  const flying = typing.filter(({ team }) => !leaveOut.includes(team.name));
  const typedFor = flying.flatMap(({ entries }) => entries.map(({ vessel }) => vessel));
  // Escape gives up the Resolve that is under way, whether or not a question is open.
  const [latest, setLatest] = useState<{ turn: number; attempt: AbortController }>();
  const underWay = latest?.turn === game.turn ? latest.attempt : undefined;
  useEffect(() => {
    if (!underWay) return;
    const giveUpOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && underWay.abort();
    window.addEventListener('keydown', giveUpOnEscape, { capture: true });
    return () => window.removeEventListener('keydown', giveUpOnEscape, { capture: true });
  }, [underWay]);
  if (asked && asked.turn !== game.turn) setAsked(undefined);

  const [resolvedHere, setResolvedHere] = useState<number>();
  const resolvedElsewhere = useMomentAgo(game.turn, JUST_RESOLVED_MS) < game.turn && resolvedHere !== game.turn - 1;
  const wasAsking = useMomentAgo(asked !== undefined);

  // A turn with no cards always asks, so that a second press cannot resolve the next turn too.
  const unready = shipsWithoutCards(game).length > 0 || !game.vessels.some(({ card }) => card);

  async function resolve(givenUp: AbortSignal) {
    const { turn } = game;
    if (!isCardBegun(useEntry.getState())) useEntry.setState({ vessel: '' });
    const sent = await control.outbox.flush();
    if (givenUp.aborted) return;
    // A card that was still on its way has come back, and the referee has not been warned of that.
    if (refusedOrders().length > refused) return setAsked({ turn, leaveOut });
    setResolvedHere(turn);
    const answer = sent.ok ? await control.resolve(turn, givenUp, leaveOut) : sent;
    if (givenUp.aborted && answer.ok) {
      return keepNotice('Too late to stop.', `Turn ${turn} had already been resolved. Undo takes it back.`);
    }
    if (givenUp.aborted) return;
    if (!answer.ok) {
      setResolvedHere(undefined);
      if (answer.refusal.cause === 'stale') toast(answer.refusal.message, 'warn');
      return setAsked({ ...asked, turn, refusal: answer.refusal });
    }
    setAsked(undefined);
    toast(`Turn ${turn} is resolved.`);
    // A quick typist may have begun the next card already.
    if (useEntry.getState().vessel === '') focusEntry();
  }

  function press() {
    if (underWay || game.ending) return;
    if (resolvedElsewhere) return void toast(`Turn ${game.turn - 1} has just been resolved by someone else.`, 'warn');
    const cell = asked ? undefined : spreadsheet.enterOpenCell?.();
    if (!asked && (unready || typing.length > 0 || looseEnds(cell).length > 0)) {
      return setAsked({ turn: game.turn, cell });
    }
    const attempt = new AbortController();
    const end = () => setLatest((held) => (held?.attempt === attempt ? undefined : held));
    attempt.signal.addEventListener('abort', () => {
      end();
      setResolvedHere(undefined);
      toast(`Resolving turn ${game.turn} is given up.`, 'warn');
    });
    setLatest({ turn: game.turn, attempt });
    void resolve(attempt.signal).finally(end);
  }

  function close() {
    underWay?.abort();
    setAsked(undefined);
  }

  // The key also answers the question, but not as the second half of a double press.
  useHotkeys(RESOLVE, () => (!asked || wasAsking) && press());
  return (
    <>
      <button
        className="primary"
        disabled={game.ending !== undefined}
        aria-disabled={resolvedElsewhere}
        aria-busy={underWay !== undefined}
        onClick={press}
      >
        Resolve <Key>Alt+R</Key>
      </button>
      <ReportTyping turn={game.turn} />
      {asked && (
        <Dialog title={`Resolve turn ${asked.turn}?`} size="small" onClose={close}>
          <div className="stack">
            <StationTyping
              game={game}
              typing={typing}
              leaveOut={leaveOut}
              onChange={(teams) => setAsked({ ...asked, leaveOut: teams })}
            />
            {unready && <Coasting game={game} typedFor={typedFor} />}
            <Warnings lines={looseEnds(asked.cell)} />
            {underWay ? <p role="status">Resolving… Escape gives it up.</p> : <RefusalLine refusal={asked.refusal} />}
            <div className="dialog-actions">
              <button className="primary" autoFocus onClick={press}>
                Resolve turn {asked.turn} <Key>Enter</Key>
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
