import type { Fetch } from '../../src/renderer/api/api';
import { present, type Refusal, type Refused } from '../../src/shared/base/core/result';
import type { CardBox } from '../../src/shared/formats/orders/boxes';
import type { Act, ActRequest } from '../../src/shared/team/station/act';
import type { StationState } from '../../src/shared/team/station/protocol';
import { apiAt } from './cli';

let keys = 0;

/** A station with no screen. It keeps every byte that it is sent. */
export class Phone {
  /** The feed's lines, without its heartbeats. */
  readonly updates: string[] = [];
  /** Each reply's status, headers but for the date, and body. */
  readonly replies: string[] = [];
  ended = false;
  private readonly line = new AbortController();
  private parts: Partial<StationState> = {};
  private parsed = 0;
  private wake = () => {};

  private constructor(
    private readonly origin: string,
    readonly code: string,
    private readonly send: Fetch,
  ) {}

  static async join(origin: string, code: string, send: Fetch = fetch): Promise<Phone> {
    const phone = new Phone(origin, code, send);
    const headers = { authorization: `Bearer ${code}` };
    const response = await send(`${origin}/api/station/live`, { headers, signal: phone.line.signal });
    if (!response.ok) throw new Error(await response.text());
    phone.record(response, '');
    void phone.listen(present(response.body ?? undefined, 'feed'));
    await phone.until(() => phone.updates.length > 0);
    return phone;
  }

  get state(): StationState {
    for (const update of this.updates.slice(this.parsed)) this.parts = { ...this.parts, ...JSON.parse(update) };
    this.parsed = this.updates.length;
    return this.parts as StationState;
  }

  /** Waits on the feed itself, so it adds no delay of its own. */
  async until(arrived: (state: StationState) => unknown): Promise<void> {
    while (!arrived(this.state)) {
      if (this.ended) throw new Error('The feed ended.');
      await new Promise<void>((wake) => (this.wake = wake));
    }
  }

  async ask(route: string, body?: unknown): Promise<{ status: number; text: string }> {
    const response = await apiAt(this.origin, this.code, this.send)(`station/${route}`, body);
    const text = await response.text();
    this.record(response, text);
    return { status: response.status, text };
  }

  /** Gives the refusal, if there is one. */
  async act(act: Act, sending: Partial<ActRequest> = {}): Promise<Refusal | undefined> {
    const body = { turn: this.state.view.turn, key: `key ${keys++}`, act, ...sending };
    // As a real station does when a connection drops, it sends the same again.
    const { text } = await this.ask('acts', body).catch(() => this.ask('acts', body));
    return (JSON.parse(text) as Partial<Refused>).refusal;
  }

  write(vessel: string, cells: Partial<Record<CardBox, string>>, sending?: Partial<ActRequest>) {
    const entries = Object.entries(cells).map(([box, text]) => ({ vessel, box: box as CardBox, text }));
    return this.act({ type: 'write', entries }, sending);
  }

  leave(): void {
    this.line.abort();
  }

  private record({ status, headers }: Response, body: string): void {
    this.replies.push(JSON.stringify([status, [...headers].filter(([name]) => name !== 'date'), body]));
  }

  private async listen(feed: ReadableStream<Uint8Array>): Promise<void> {
    const reader = feed.getReader();
    const decoder = new TextDecoder();
    const next = () => reader.read().catch(() => undefined);
    let unfinished = '';
    for (let chunk = await next(); chunk?.value; chunk = await next()) {
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
      unfinished = lines.pop() ?? '';
      this.updates.push(...lines.filter(Boolean));
      this.wake();
    }
    this.ended = true;
    this.wake();
  }
}
