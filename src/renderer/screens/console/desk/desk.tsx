import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { distinct } from '../../../../shared/base/core/lists';
import type { Refusal } from '../../../../shared/base/core/result';
import { shoutToAsk, volleyToConfirm } from '../../../../shared/control/room/order-of-fire';
import type { Declaration } from '../../../../shared/model/orders/card';
import { wordedNews } from '../../../../shared/model/team/news';
import { useTimeLeft } from '../../../api/server-time';
import { control } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { CheckField } from '../../../ui/form-fields';
import { Key } from '../../../ui/key';
import { usePressGuard } from '../../../ui/press-guard';
import { RefusalLine } from '../../../ui/refusal-line';
import { sendRoom, useRoom } from '../common/room';
import { useOpening, type ToolProps } from '../common/tool';
import { Confirmation } from './confirmation';
import { DeclarationForm, DismissButton } from './declaration-form';
import { DeclarationOutcome, useExchange } from './declaration-outcome';
import { NewsToTell } from './news-to-tell';
import { Shouter, TeamKeys, WaitingShouts } from './queue';
import './desk.css';

const answered = new WeakSet<object>();

/** Runs when the desk is called for by its key, and not when its tab is merely passed through. */
function useFocusOnOpening(focus: () => void): void {
  const opening = useOpening((state) => state.opening);
  const take = useEffectEvent(focus);
  useEffect(() => {
    if (opening?.id !== 'desk' || answered.has(opening)) return;
    // The console's frame first focuses the panel as a whole, so this must come after it.
    const timer = setTimeout(() => {
      answered.add(opening);
      take();
    });
    return () => clearTimeout(timer);
  }, [opening]);
}

const WAITS = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/** Sets how long the teams have, once weapons are free, to shout ahead of the captains. */
function CaptainsWait() {
  const { captainsWait, captainsAt } = useRoom();
  const left = useTimeLeft({ seconds: 0, endsAt: captainsAt });
  const waits = distinct([...WAITS, captainsWait]).toSorted((a, b) => a - b);
  return (
    <label className="row wrap muted">
      Captains shout
      <Choose
        names={waits.map((seconds) => [String(seconds), `${seconds} s`])}
        value={String(captainsWait)}
        onChange={(seconds) => void sendRoom({ type: 'captains-wait', seconds: Number(seconds) })}
      />
      after weapons free
      {captainsAt !== undefined && <span className="badge warn num">in {left / 1000} s</span>}
    </label>
  );
}

export function Desk({ game, close }: ToolProps) {
  const room = useRoom();
  const { held, queue, selfResolving } = room;
  const shout = shoutToAsk(room);
  const volley = useMemo(() => volleyToConfirm(game, room), [game, room]);
  const asked = Math.max(1, volley.length);
  const others = queue.filter((other) => other !== shout && !volley.some(({ id }) => id === other.id));
  const next = others.find(({ confirmed }) => !confirmed);
  const exchange = useExchange(game, queue.length);
  const last = exchange.answers.at(-1);
  const [refused, setRefused] = useState<{ id: string; refusal: Refusal }>();
  const desk = useRef<HTMLDivElement>(null);
  const hasKeyboard = useRef(false);
  // The next team's question takes the place, and the focus, of the one just answered.
  const guard = usePressGuard(shout && `${shout.id} ${asked}`);

  const focusFirst = (options?: FocusOptions) =>
    (desk.current?.querySelector<HTMLElement>('[data-first]') ?? desk.current?.querySelector('button'))?.focus(options);
  useFocusOnOpening(focusFirst);
  // The keyboard follows the queue, and then goes back to the cards. It is never taken from a referee who is typing.
  const moveOn = useEffectEvent(() => {
    const elsewhere = document.activeElement !== document.body && !desk.current?.contains(document.activeElement);
    if (!hasKeyboard.current || elsewhere) return;
    // The outcome is read out first, so the question comes into view only when its first key is pressed.
    if (shout) focusFirst({ preventScroll: true });
    else close();
  });
  const filledIn = shout?.declaration !== undefined;
  useEffect(() => moveOn(), [shout?.id, filledIn]);

  useEffect(
    () =>
      void desk.current?.querySelector('.desk-answer')?.scrollIntoView({ block: exchange.over ? 'start' : 'nearest' }),
    [last?.outcome.step.id, exchange.over],
  );

  const declare = async ([first, ...more]: readonly Declaration[]) => {
    if (!shout || !first) return;
    const { id, team } = shout;
    // A volley that came filled in has a shout for each shot.
    const rest = more.map((declaration, index) => ({ id: volley[index + 1]?.id, declaration }));
    // Cards already typed go in first, so that they are checked against what the declaration leaves.
    const answer = await control.afterCards(() => control.answerShout(id, first, rest));
    if (!answer.ok) setRefused({ id, refusal: answer.refusal });
    else if (answer.value.step) exchange.add({ team, outcome: answer.value });
  };

  const hasCaptain = game.teams.some(({ bot }) => bot);
  const told = game.teams.flatMap(({ name, news }) =>
    news.filter(({ turn }) => turn === game.turn).map((item) => ({ team: name, news: wordedNews(item) })),
  );
  return (
    <div
      ref={desk}
      className="stack desk"
      onFocus={() => (hasKeyboard.current = true)}
      onBlur={({ relatedTarget }) => relatedTarget && (hasKeyboard.current = false)}
    >
      {held && (
        <div className="row desk-held">
          <p className="grow">Weapons are held until every team has its sheets.</p>
          <button onClick={() => void sendRoom({ type: 'weapons', held: false, captains: true })}>
            Call them free <Key>Alt+W</Key>
          </button>
        </div>
      )}
      {!shout && <TeamKeys game={game} />}
      {last && <DeclarationOutcome game={game} last={last} exchange={exchange} />}
      {shout && (
        <section
          key={shout.id}
          className="stack desk-question"
          aria-label="Declaration"
          {...guard}
          onKeyDown={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
        >
          <h3 className="row">
            <span className="num muted">1</span> <Shouter game={game} shout={shout} />
            {next && <span className="clip muted">then {next.team}</span>}
          </h3>
          {!game.teams.some(({ name }) => name === shout.team) ? (
            <DismissButton shout={shout} first />
          ) : shout.declaration ? (
            <Confirmation game={game} volley={volley} declare={declare} />
          ) : (
            <DeclarationForm game={game} shout={shout} declare={declare} />
          )}
          <RefusalLine refusal={refused?.id === shout.id ? refused.refusal : undefined} />
        </section>
      )}
      <WaitingShouts game={game} queue={queue} others={others} />
      {shout && <TeamKeys game={game} />}
      {told.length > 0 && (
        <details>
          <summary>All of this turn's news, in full</summary>
          <NewsToTell game={game} told={told} inFull />
        </details>
      )}
      <CheckField on={selfResolving} onChange={(on) => void sendRoom({ type: 'self-resolving', on })}>
        <span className="muted">Declarations from stations{hasCaptain && ' and captains'} resolve by themselves</span>
      </CheckField>
      {hasCaptain && <CaptainsWait />}
    </div>
  );
}
