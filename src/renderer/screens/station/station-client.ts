import { createStore } from 'zustand/vanilla';
import type { Refusal, Result } from '../../../shared/base/core/result';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { Design } from '../../../shared/model/vessels/design';
import type { Act, StationState } from '../../../shared/team/station/protocol';
import { ask, timedFetch, uniqueKey, type Fetch } from '../../api/api';
import { Outbox } from '../../api/outbox';
import { storedState, type ClientStorage } from '../../api/storage';
import { LiveStream } from '../../api/stream';
import { afterNewCode, isShown, withAct, type UnsentAct } from './unsent-acts';

const TYPING_PAUSE_MS = 200;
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
    request: (signal) => this.options.fetch('/api/station/live', { headers: this.headers, signal }),
    parser: (emit, response) => {
      this.connection.setState({ skew: skewOf(response) });
      let unfinished = '';
      return (text) => {
        const lines = (unfinished + text).split('\n');
        unfinished = lines.pop() ?? '';
        for (const line of lines.filter(Boolean)) emit(JSON.parse(line) as Partial<StationState>);
      };
    },
    onMessage: (parts) => this.receive(parts),
    onTrouble: (trouble) => this.connection.setState({ trouble }),
  });

  readonly outbox = new Outbox<UnsentAct>({
    read: () => this.work.getState().outbox,
    write: (outbox) => this.work.setState({ outbox }),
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

  /** The act is for the turn on the screen, however much later it gets through. */
  send(act: Act): void {
    const turn = this.connection.getState().state?.view.turn;
    if (turn === undefined) return;
    this.outbox.change((items) => withAct(items, { turn, key: uniqueKey(), act }));
    this.outbox.flushIn(act.type === 'write' ? TYPING_PAUSE_MS : 0);
  }

  dismiss(key: string): void {
    this.outbox.dismiss(key);
  }

  saveDraft(draft: Partial<Pick<StationWork, 'message' | 'designs'>>): void {
    this.work.setState(draft);
  }

  sheetOf(turn: number): Promise<Result<TeamView>> {
    return this.request(`turns/${turn}`) as Promise<Result<TeamView>>;
  }

  private request(route: string, init?: RequestInit): Promise<Result<unknown>> {
    return ask(timedFetch(`/api/station/${route}`, { ...init, headers: this.headers }, this.options.fetch));
  }

  private workUnder(name: string) {
    return storedState<StationWork>(this.options.storage, name, 1, { outbox: [], message: '' });
  }

  private receive(parts: Partial<StationState>): void {
    const before = this.connection.getState();
    const state = { ...before.state, ...parts } as StationState;
    if (!before.state) this.adoptWork(state.view);
    this.connection.setState({ state, trouble: undefined });
    if (!before.state || before.trouble) void this.outbox.flush();
  }

  /** Takes over what this team left on the device under its earlier codes. */
  private adoptWork({ game, team }: TeamView): void {
    const { storage, code } = this.options;
    const owner = JSON.stringify([game, team]);
    this.work.setState({ owner });
    for (const name of storage.keys().filter((key) => key.startsWith(PREFIX) && key !== PREFIX + code)) {
      const old = this.workUnder(name).getState();
      if (old.owner !== owner) continue;
      this.work.setState(({ outbox, message, designs }) => ({
        outbox: [...old.outbox.map(afterNewCode), ...outbox],
        message: message || old.message,
        designs: designs ?? old.designs,
      }));
      storage.removeItem(name);
    }
  }

  private async deliver({ turn, key, act }: UnsentAct): Promise<Result<unknown>> {
    const answer = await this.request('acts', { method: 'POST', body: JSON.stringify({ turn, key, act }) });
    if (answer.ok) await this.stream.catchUp(this.connection, ({ state }) => !state || isShown(turn, act, state));
    return answer;
  }
}
