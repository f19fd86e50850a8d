import { publicRoom } from '../../../shared/control/room/room';
import { HEARTBEAT_MS, STATION_LIMITS, type StationState } from '../../../shared/team/station/protocol';
import type { StationCode } from '../../../shared/team/station/setup';
import { amendedShips } from '../../session/print-log';
import { validSlips } from '../../session/stations/codes';
import { resolveWaiting } from '../../session/stations/self-resolving';
import { bridgeOf, isYardOpen, roomOf, viewOf } from '../../session/stations/workspaces';
import type { GameFile } from '../../store/game-file';
import type { Host } from '../host/host';

/** Each part of a station's state as JSON. */
type Parts = ReadonlyMap<string, string>;

interface Line {
  readonly slip: StationCode;
  readonly address: string;
  readonly stream: ReadableStreamDefaultController<Uint8Array>;
  sent: Parts;
  /** It is owed an update: its first, or one that came while it was not reading. */
  behind: boolean;
}

const encoder = new TextEncoder();
const texts = new WeakMap<object, string>();

function textOf(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** The one place where what a station is told is put together. The file is read once, for all teams. */
function partsIn(file: GameFile): (team: string) => Parts {
  const [game, room, yardOpen] = [file.game(), roomOf(file), isYardOpen(file)];
  const made = new Map<string, Parts>();
  const stateOf = (team: string): StationState => ({
    view: viewOf(game, team),
    corrected: amendedShips(file, viewOf(game, team)),
    room: publicRoom(room),
    bridge: bridgeOf(file, team, game.turn),
    standing: {
      handedIn: room.handedIn.includes(team),
      queried: room.queried.includes(team),
      waiting: room.queue.flatMap((shout) => (shout.team === team && shout.declaration ? [shout.declaration] : [])),
      yardOpen,
    },
  });
  return (team) => {
    const parts =
      made.get(team) ??
      new Map(Object.entries(stateOf(team)).map(([name, part]: [string, object]) => [name, textOf(part)]));
    made.set(team, parts);
    return parts;
  };
}

/** A line of JSON with the parts that have changed, or no bytes if none has. */
function updateFrom(sent: Parts, parts: Parts): Uint8Array {
  const fields = [...parts]
    .filter(([name, text]) => sent.get(name) !== text)
    .map(([name, text]) => `"${name}":${text}`);
  return encoder.encode(fields.length > 0 ? `{${fields.join()}}\n` : '');
}

/** Keeps every connected station up to date, a line of JSON at a time, and silent while nothing of its own changes. */
class Switchboard {
  private readonly lines = new Set<Line>();
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(private readonly hall: Host) {
    hall.onChange(() => {
      if (hall.file) resolveWaiting(hall.file);
      this.update(this.lines);
    });
  }

  connect(slip: StationCode, address: string): ReadableStream<Uint8Array> {
    // A phone that lost its signal leaves its line behind, so the oldest gives way.
    const own = [...this.lines].filter((line) => line.slip.team === slip.team);
    if (own[0] && own.length >= STATION_LIMITS.streamsInTeam) this.hangUp(own[0]);
    this.heartbeat ??= setInterval(() => this.beat(), HEARTBEAT_MS).unref();
    let line: Line;
    return new ReadableStream({
      start: (stream) => {
        line = { slip, address, stream, sent: new Map(), behind: true };
        this.lines.add(line);
      },
      pull: () => (line.behind ? this.update([line]) : undefined),
      cancel: () => void this.lines.delete(line),
    });
  }

  /** Where each of a team's connected stations is on the network. */
  addressesOf(team: string): string[] {
    return [...this.lines].filter(({ slip }) => slip.team === team).map(({ address }) => address);
  }

  private update(lines: Iterable<Line>): void {
    const { file } = this.hall;
    if (!file || this.lines.size === 0) return this.lines.forEach((line) => this.hangUp(line));
    const valid = new Set(validSlips(file).map(({ code }) => code));
    const partsFor = partsIn(file);
    // A team's stations were mostly sent the very same parts, and so are owed the same bytes.
    const updates = new Map<Parts, Uint8Array>();
    for (const line of lines) {
      if (!valid.has(line.slip.code)) this.hangUp(line);
      line.behind = !this.isReady(line);
      if (line.behind) continue;
      const parts = partsFor(line.slip.team);
      const update = updates.get(line.sent) ?? updateFrom(line.sent, parts);
      updates.set(line.sent, update);
      line.sent = parts;
      if (update.length > 0) line.stream.enqueue(update);
    }
  }

  /** Nothing piles up for a station that is not reading. */
  private isReady(line: Line): boolean {
    return this.lines.has(line) && (line.stream.desiredSize ?? 0) > 0;
  }

  private beat(): void {
    for (const line of this.lines) if (this.isReady(line)) line.stream.enqueue(encoder.encode('\n'));
    if (this.lines.size > 0) return;
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
  }

  private hangUp(line: Line): void {
    if (this.lines.delete(line)) line.stream.close();
  }
}

const switchboards = new WeakMap<Host, Switchboard>();

export function switchboardOf(hall: Host): Switchboard {
  const switchboard = switchboards.get(hall) ?? new Switchboard(hall);
  switchboards.set(hall, switchboard);
  return switchboard;
}
