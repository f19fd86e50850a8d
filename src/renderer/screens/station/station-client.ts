import { create } from 'zustand';
import { refusalText, type Refusal, type Result } from '../../../shared/base/core/result';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { Design } from '../../../shared/model/vessels/design';
import type { Act, ActRequest, StationState } from '../../../shared/team/station/protocol';
import { ask, OFFLINE, uniqueKey } from '../../api/api';
import { keptStore } from '../../ui/kept-store';
import { readFeed, slipHeaders } from './feed';
import { actText, queued, type Pending } from './unsent-acts';

const RETRY_MS = 1000;
const TYPING_PAUSE_MS = 200;
const ANSWER_MS = 10_000;
/** An answer can overtake the feed. Until the feed has caught up, the act's typing stays on the screen. */
const SETTLING_MS = 2000;
const MOST_REFUSALS = 5;

/** These say nothing of the act itself, which is kept and sent again. */
const PASSING = new Set([OFFLINE, 'unsaved', 'no-game', 'guesses', 'locked']);

interface Live {
  readonly state?: StationState;
  /** Why there is no connection, while there is none. */
  readonly trouble?: Refusal;
  readonly skew: number;
  readonly settling: readonly ActRequest[];
}

/** What outlasts a reload, sleep and a closed tab. */
interface Kept {
  readonly outbox: readonly Pending[];
  readonly refused: readonly { readonly key: string; readonly what: string; readonly why: string }[];
  readonly message: string;
  readonly designs?: readonly Design[];
}

/** One slip's line to Control: the feed that comes in, and the acts that go out one at a time, in order. */
export class StationLink {
  readonly live = create<Live>(() => ({ skew: 0, settling: [] }));
  readonly kept;
  private line: AbortController | undefined;
  private retry = 0;
  private pause = 0;
  private sending = false;

  constructor(private readonly code: string) {
    this.kept = keptStore<Kept>(`contact-red-station-${code}`, { outbox: [], refused: [], message: '' });
  }

  /** Connects, and keeps connecting. Gives the way to stop. */
  open(): () => void {
    const watching = new AbortController();
    const { signal } = watching;
    const wake = () => void this.connect();
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('online', wake, { signal });
    window.addEventListener('offline', () => this.line?.abort(), { signal });
    wake();
    return () => {
      watching.abort();
      this.hangUp();
    };
  }

  /** For the turn on the screen, however much later it gets through. */
  act(act: Act): void {
    const turn = this.live.getState().state?.view.turn;
    if (turn === undefined) return;
    this.kept.setState(({ outbox, refused }) => ({
      outbox: queued(outbox, turn, act, uniqueKey()),
      refused: act.type === 'write' ? refused : [],
    }));
    this.sendIn(act.type === 'write' ? TYPING_PAUSE_MS : 0);
  }

  sheetOf(turn: number): Promise<Result<TeamView>> {
    return ask(fetch(`/api/station/turns/${turn}`, { headers: slipHeaders(this.code) })) as Promise<Result<TeamView>>;
  }

  private hangUp(): void {
    const { line } = this;
    this.line = undefined;
    line?.abort();
    clearTimeout(this.retry);
  }

  /** Every connection starts with the whole state. A hidden tab holds none, since a browser allows only six. */
  private async connect(): Promise<void> {
    this.hangUp();
    if (document.hidden && this.live.getState().state) return;
    const line = (this.line = new AbortController());
    const opened = (skew: number) => this.live.setState({ skew });
    const trouble = await readFeed(this.code, { opened, updated: (parts) => this.take(parts) }, line);
    if (this.line !== line) return;
    this.live.setState({ trouble });
    // Trying a dead code again would count as guessing.
    if (trouble.cause !== 'locked') this.retry = window.setTimeout(() => void this.connect(), RETRY_MS);
  }

  private take(parts: Partial<StationState>): void {
    const before = this.live.getState();
    const state = { ...before.state, ...parts } as StationState;
    // Acts are done in order, so one that shows has overtaken all before it.
    const settling = before.settling.slice(before.settling.findLastIndex((sent) => isShown(sent, state)) + 1);
    this.live.setState({ state, trouble: undefined, settling });
    if (!before.state || before.trouble) this.sendIn(0);
  }

  private sendIn(delay: number): void {
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => void this.sendNext(), delay);
  }

  private async sendNext(): Promise<void> {
    const [next, ...rest] = this.kept.getState().outbox;
    if (!next || this.sending || this.live.getState().trouble) return;
    const { turn, key, act } = next;
    this.sending = true;
    this.kept.setState({ outbox: [{ ...next, tried: true }, ...rest] });
    const signal = AbortSignal.timeout(ANSWER_MS);
    const headers = { ...slipHeaders(this.code), 'Content-Type': 'application/json' };
    const body = JSON.stringify({ turn, key, act });
    const answer = await ask(fetch('/api/station/acts', { method: 'POST', headers, body, signal }));
    this.sending = false;
    if (!answer.ok && PASSING.has(answer.refusal.cause)) return this.sendIn(RETRY_MS);

    if (answer.ok) this.settle(next);
    const refusal = answer.ok ? [] : [{ key, what: actText(act), why: refusalText(answer.refusal) }];
    this.kept.setState(({ outbox, refused }) => ({
      outbox: outbox.filter((pending) => pending.key !== key),
      refused: [...refused, ...refusal].slice(-MOST_REFUSALS),
    }));
    this.sendIn(0);
  }

  private settle(sent: ActRequest): void {
    const { state, settling } = this.live.getState();
    if (sent.act.type !== 'write' && sent.act.type !== 'hand-in') return;
    if (state && isShown(sent, state)) return this.live.setState({ settling: [] });
    this.live.setState({ settling: [...settling, sent] });
    const forget = () => this.live.setState((now) => ({ settling: now.settling.filter((other) => other !== sent) }));
    setTimeout(forget, SETTLING_MS);
  }
}

function isShown({ act }: ActRequest, { bridge, standing }: StationState): boolean {
  if (act.type !== 'write') return standing.handedIn && bridge.entries.length === 0;
  return act.entries.every((typed) =>
    bridge.entries.some(({ vessel, box, text }) => vessel === typed.vessel && box === typed.box && text === typed.text),
  );
}
