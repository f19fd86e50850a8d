import { createStore } from 'zustand/vanilla';
import type { Refusal, Result } from '../../../shared/base/core/result';
import { digest } from '../../../shared/formats/orders/digest';
import type { Projection } from '../../../shared/model/room/public-room';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { Design } from '../../../shared/model/vessels/design';
import type { Story } from '../../../shared/team/replay/story';
import { slotOf, type Act, type BoxEntry } from '../../../shared/team/station/act';
import { boxConflicts, boxText, cardsDigest } from '../../../shared/team/station/conflicts';
import { filledIn } from '../../../shared/team/station/filled-in';
import { OTHER_STATIONS } from '../../../shared/team/station/posts';
import type { StationState } from '../../../shared/team/station/protocol';
import type { Notice } from '../../../shared/team/station/workspace';
import { ask, download, timedFetch, uniqueKey, type Fetch, type Pace } from '../../api/api';
import { Outbox } from '../../api/outbox';
import { storedState, type ClientStorage } from '../../api/storage';
import { LiveStream } from '../../api/stream';
import { isShown, shownEntries, withAct, withoutOvertaken, withoutSuperseded, type UnsentAct } from './unsent-acts';

/** A word, or a drag, is one request. A control's pause is short, since the rest of the crew is watching it. */
const PAUSE_MS = { keyboard: 200, control: 25 };
const PREFIX = 'contact-red-station-';

interface StationOptions {
  readonly code: string;
  /** It is given paths such as `/api/station/live`, and honours `signal`. */
  readonly fetch: Fetch;
  readonly storage: ClientStorage;
}

export interface StationConnection {
  readonly state?: StationState;
  /** Why there is no connection, while there is none. */
  readonly trouble?: Refusal;
  /** How far Control's clock is ahead of this device's, in milliseconds. */
  readonly skew: number;
}

/** The work on this device, which outlasts a reload, sleep and a closed tab. */
export interface StationWork {
  readonly outbox: readonly UnsentAct[];
  readonly message: string;
  readonly designs?: readonly Design[];
  /** What has been chosen on the pages, and read there, by name. */
  readonly choices?: Readonly<Record<string, unknown>>;
  /** The notices that have been dismissed here. */
  readonly seen?: readonly number[];
  /** The battle of a campaign that this work is for. */
  readonly battle?: number;
  /** The turn that this device last showed. */
  readonly lastTurn?: number;
  /** It came to that turn from a later one, and nobody here has dismissed the news or handed in since. */
  readonly wentBack?: boolean;
  /** The team had another station open when this device first joined. */
  readonly joinedCrew?: boolean;
  /** Names the game and the team, so that the work can be found again under a new code. */
  readonly owner?: string;
}

/** The Date header drops the milliseconds, so a clock that agrees to within a second is left as it is. */
function skewOf(response: Response): number {
  const skew = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
  return Math.abs(skew) > 1000 ? skew : 0;
}

/** One station's connection to the server. It does nothing until `stream.connect()`. */
export class StationClient {
  readonly connection = createStore<StationConnection>(() => ({ skew: 0 }));
  readonly work;
  private readonly headers;

  readonly stream = new LiveStream<Partial<StationState>>({
    request: (init) => this.options.fetch('/api/station/live', { ...init, headers: this.headers }),
    onOpen: (response) => this.opened(response),
    onMessage: (parts) => this.receive(parts),
    onTrouble: (trouble) => this.connection.setState({ trouble }),
  });

  readonly outbox = new Outbox<UnsentAct>({
    read: () => this.work.getState().outbox,
    write: (outbox) => this.work.setState({ outbox: withoutSuperseded(outbox) }),
    // Acts wait untried while the stream is down, so that typing can still be joined into one request.
    isDue: () => !this.connection.getState().trouble,
    deliver: (item) => this.deliver(item),
  });

  constructor(private readonly options: StationOptions) {
    this.headers = { Authorization: `Bearer ${options.code}`, 'Content-Type': 'application/json' };
    this.work = this.workUnder(PREFIX + options.code);
  }

  close(): void {
    this.stream.close();
    this.outbox.stop();
  }

  entries(): BoxEntry[] {
    const { state } = this.connection.getState();
    return state ? shownEntries(state.view, state.bridge, this.work.getState().outbox) : [];
  }

  /** The act is for the turn and the boxes on the screen, however much later it gets through. */
  send(act: Act, from: keyof typeof PAUSE_MS = 'control'): void {
    const view = this.connection.getState().state?.view;
    if (!view) return;
    const shown = this.entries();
    const add = (full: Act) =>
      this.outbox.change((items) => withAct(items, { turn: view.turn, key: uniqueKey(), act: full }));
    if (act.type === 'write') {
      for (const entry of act.entries) {
        add({ type: 'write', entries: [{ ...entry, replaces: boxText(view, shown, entry) }] });
      }
    } else add(act.type === 'hand-in' ? { ...act, shown: cardsDigest(view, shown) } : act);
    if (act.type === 'hand-in') this.work.setState({ wentBack: false });
    this.outbox.flushIn(act.type === 'write' ? PAUSE_MS[from] : 0);
  }

  /** Types refused boxes again: all of them, or only those that nobody else has filled in since. */
  settle(key: string, keep: 'mine' | 'theirs'): void {
    const { act } = this.work.getState().outbox.find((item) => item.key === key) ?? {};
    const view = this.connection.getState().state?.view;
    if (!view || act?.type !== 'write') return;
    const yielded = keep === 'theirs' ? boxConflicts(view, this.entries(), act.entries).map(slotOf) : [];
    this.send({ type: 'write', entries: act.entries.filter((entry) => !yielded.includes(slotOf(entry))) });
    this.dismiss(key);
    // A hand-in that followed these boxes was refused with them, and the Cards page now asks for another.
    this.outbox.change((items) => items.filter(({ refusal }) => refusal?.cause !== 'changed'));
  }

  /** Control's notices that nobody has dismissed on this device. */
  notices(): Notice[] {
    const { seen = [] } = this.work.getState();
    return this.connection.getState().state?.bridge.notices.filter(({ id }) => !seen.includes(id)) ?? [];
  }

  /** With `retry`, it first puts back the work that the notice is about. */
  dismissNotice(notice: Notice, retry = false): void {
    if (!this.notices().some(({ id }) => id === notice.id)) return;
    if (retry && notice.retry) this.send(notice.retry);
    this.work.setState(({ seen = [] }) => ({ seen: [...seen, notice.id] }));
  }

  dismiss(key: string): void {
    this.outbox.dismiss(key);
  }

  saveDraft(draft: Partial<Pick<StationWork, 'message' | 'designs' | 'wentBack'>>): void {
    this.work.setState(draft);
  }

  saveChoice(name: string, chosen: unknown): void {
    this.work.setState(({ choices }) => ({ choices: { ...choices, [name]: chosen } }));
  }

  sheetOf(turn: number): Promise<Result<TeamView>> {
    return this.request(`turns/${turn}`, 'quick');
  }

  board(): Promise<Result<Projection>> {
    return this.request('board', 'quick');
  }

  /** Once the game has ended: the truth, or what one team knew. */
  story(team?: string): Promise<Result<Story>> {
    return this.request(`story?${new URLSearchParams(team === undefined ? {} : { team })}`, 'slow');
  }

  saveReplay(): Promise<Result<void>> {
    return download('/api/station/replay', undefined, { headers: this.headers });
  }

  private request<T>(route: string, pace: Pace, posted?: unknown): Promise<Result<T>> {
    const init = posted === undefined ? {} : { method: 'POST', body: JSON.stringify(posted) };
    const answer = timedFetch(`/api/station/${route}`, pace, { ...init, headers: this.headers }, this.options.fetch);
    return ask(answer) as Promise<Result<T>>;
  }

  private workUnder(name: string) {
    return storedState<StationWork>(this.options.storage, name, 1, { outbox: [], message: '' });
  }

  private opened(response: Response): void {
    this.connection.setState({ skew: skewOf(response) });
    // After a reload or a lost signal, the other stream may be this device's own.
    const isFirst = this.work.getState().lastTurn === undefined;
    if (isFirst && Number(response.headers.get(OTHER_STATIONS)) > 0) this.work.setState({ joinedCrew: true });
  }

  /** The boxes show last turn's Scan and Reactor, so Control's machine is told to fly them. */
  private fillIn({ view, bridge: workspace }: StationState): void {
    const isAsked = this.work.getState().outbox.some(({ turn, act }) => turn === view.turn && act.type === 'fill-in');
    if (!isAsked && workspace.filledOn !== view.turn && filledIn(view).length > 0) this.send({ type: 'fill-in' });
  }

  private receive(parts: Partial<StationState>): void {
    const before = this.connection.getState();
    const state = { ...before.state, ...parts } as StationState;
    const { battle = 1 } = state.view;
    const { battle: workedOn = 1, message, joinedCrew } = this.work.getState();
    // A team keeps its code for the next battle, where nothing that it sent, sketched or dismissed applies.
    if (battle !== workedOn) this.work.setState({ outbox: [], message, joinedCrew, battle }, true);
    if (!before.state || before.trouble) void this.adoptWork(state);
    const { seen = [], lastTurn = 0 } = this.work.getState();
    // After a backup is restored, notices are numbered from an earlier point again.
    const given = seen.filter((id) => id <= state.bridge.noticesGiven);
    if (given.length < seen.length) this.work.setState({ seen: given });
    const { turn } = state.view;
    if (turn !== lastTurn) this.work.setState({ lastTurn: turn, wentBack: turn < lastTurn });
    this.connection.setState({ state, trouble: undefined });
    this.fillIn(state);
    const { outbox } = this.work.getState();
    const left = withoutOvertaken(outbox, before.state, state);
    if (left.length < outbox.length) this.work.setState({ outbox: left });
    if (!before.state || before.trouble) void this.outbox.flush();
  }

  /** Takes over what this team left on the device under its earlier codes. An act keeps its key, so it still acts once. */
  private async adoptWork({ view: { game, team, turn }, bridge: workspace }: StationState): Promise<void> {
    const { storage, code } = this.options;
    const owner = JSON.stringify([game, team]);
    // A device that has only just joined wrote nothing that an earlier turn's notice could be about.
    const earlier = workspace.notices.flatMap((notice) => (notice.turn < turn ? notice.id : []));
    this.work.setState(({ seen = earlier }) => ({ owner, seen }));
    const others = storage.keys().filter((key) => key.startsWith(PREFIX) && key !== PREFIX + code);
    const likely = others.filter((name) => this.workUnder(name).getState().owner === owner);
    if (likely.length === 0) return;
    // Another game of the same scenario has the same names, so only the server can tell.
    const digestOf = (name: string) => digest(name.slice(PREFIX.length));
    const own = await this.request<string[]>('own-codes', 'quick', likely.map(digestOf));
    for (const name of likely.filter((each) => own.ok && own.value.includes(digestOf(each)))) {
      const old = this.workUnder(name).getState();
      this.work.setState(({ outbox, message, designs, choices }) => ({
        outbox: [...old.outbox, ...outbox],
        message: message || old.message,
        designs: designs ?? old.designs,
        choices: { ...old.choices, ...choices },
        seen: old.seen ?? earlier,
      }));
      storage.removeItem(name);
      void this.outbox.flush();
    }
  }

  private async deliver({ turn, key, act }: UnsentAct): Promise<Result<unknown>> {
    const answer = await this.request('acts', 'quick', { turn, key, act, final: true });
    if (answer.ok) await this.stream.catchUp(this.connection, ({ state }) => !state || isShown(turn, act, state));
    return answer;
  }
}
