import { done, type Refusal, type Result } from '../../shared/base/core/result';
import { isPassing, NO_CONNECTION, RETRY_MS } from './api';

export interface OutboxItem {
  /** The server acts once on a key, however often it is sent. */
  readonly key: string;
  /** Once an item may have arrived it must not be changed, because the server would ignore the change. */
  readonly tried?: boolean;
  /** A refused item is never sent again, and stays until it is dismissed. */
  readonly refusal?: Refusal;
}

interface OutboxOptions<Item> {
  readonly read: () => readonly Item[];
  readonly write: (items: readonly Item[]) => void;
  /** An item that is not due is passed over until a later `flush`. */
  readonly isDue: (item: Item) => boolean;
  readonly deliver: (item: Item) => Promise<Result<unknown>>;
}

/** Sends items one at a time and in order, and keeps each until the server has answered it. */
export class Outbox<Item extends OutboxItem> {
  private round = Promise.resolve(done);
  private stops = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: OutboxOptions<Item>) {}

  change(edit: (items: readonly Item[]) => readonly Item[]): void {
    this.options.write(edit(this.options.read()));
  }

  dismiss(key: string): void {
    this.change((items) => items.filter((item) => item.key !== key));
  }

  next(): Item | undefined {
    return this.options.read().find((item) => !item.refusal && this.options.isDue(item));
  }

  /** Sends all that is due. If passing trouble stops it, it gives that refusal and tries again by itself. */
  flush(): Promise<Result<void>> {
    const { stops } = this;
    return (this.round = this.round.then(() => this.sendAll(() => this.stops !== stops)));
  }

  flushIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delay);
  }

  /** Until the next `flush` it sends and writes nothing, so that another client can take over its storage. */
  stop(): void {
    clearTimeout(this.timer);
    this.stops++;
  }

  private async sendAll(isStopped: () => boolean): Promise<Result<void>> {
    if (isStopped()) return NO_CONNECTION;
    for (let item = this.next(); item; item = this.next()) {
      this.mark(item.key, { tried: true });
      const answer = await this.options.deliver(item);
      if (isStopped()) return NO_CONNECTION;
      if (answer.ok) this.dismiss(item.key);
      else if (!isPassing(answer.refusal)) this.mark(item.key, { refusal: answer.refusal });
      else {
        this.flushIn(RETRY_MS);
        return answer;
      }
    }
    return done;
  }

  private mark(key: string, marks: Partial<OutboxItem>): void {
    this.change((items) => items.map((item) => (item.key === key ? { ...item, ...marks } : item)));
  }
}
