import type { Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import type { Applied, Command, PlayedCommand } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import { noticeOf, type NoticeFact } from '../../team/station/notices';
import type { Match } from '../room/match';
import { reduce, type RoomEvent, type RoomEventOf } from '../room/reduce';
import type { Room, Shout } from '../room/room';
import type { RoomSettings } from '../room/room-schema';
import type { Captains } from './captains';

/** What one undo takes back. */
export interface RefereedStep {
  readonly played: readonly PlayedCommand[];
  /** Without it, the history makes a summary from the commands. */
  readonly summary?: string;
  /** These events take the room back with the step. */
  readonly undo: readonly RoomEvent[];
}

/** What the referee needs from outside. */
export interface RefereeContext {
  /** The time of day, in milliseconds. */
  readonly now: number;
  readonly captains: Captains;
}

/** The referee's working copy of a match, which is thrown away if the input is refused. */
export class MatchDraft {
  readonly steps: RefereedStep[] = [];
  /** These are the commands of the step that is being made, and the opposites of its events, oldest first. */
  played: PlayedCommand[] = [];
  opposites: RoomEvent[] = [];
  /** Orders give no warnings as the turn closes, since Resolve gives every card's. */
  isClosing = false;
  readonly now: number;
  readonly captains: Captains;

  constructor(
    public match: Match,
    { now, captains }: RefereeContext,
  ) {
    this.now = now;
    this.captains = captains;
  }

  get game(): Game {
    return this.match.game;
  }

  get room(): Room {
    return this.match.room;
  }

  /** A refused command changes nothing. */
  run(command: Command): Result<Applied> {
    const applied = apply(this.game, command, !this.isClosing);
    if (!applied.ok) return applied;
    this.match = { ...this.match, game: applied.value.game };
    this.played.push({ command, ...applied.value });
    return applied;
  }

  emit(event: RoomEvent): void {
    const [match, opposite] = reduce(this.match, event);
    this.match = match;
    if (opposite) this.opposites.push(opposite);
  }

  set(settings: Partial<RoomSettings>): void {
    this.match = { ...this.match, room: { ...this.room, ...settings } };
  }

  mark(mark: RoomEventOf<'mark'>['mark'], team: string, on = true): void {
    this.emit({ type: 'mark', mark, team, on });
  }

  markReady(team: string): void {
    this.mark('handedIn', team);
    this.mark('notReady', team, false);
    this.mark('queried', team, false);
  }

  notify(team: string, fact: NoticeFact, once?: boolean): void {
    this.emit({ type: 'notify', team, notice: noticeOf(fact, this.room), once });
  }

  /** A shout with no id is given one. */
  queue(shout: Omit<Shout, 'id'> & Partial<Shout>, place = this.room.queue.length): void {
    if (shout.id === undefined) this.set({ shoutsMade: this.room.shoutsMade + 1 });
    this.emit({ type: 'queue', shout: { ...shout, id: shout.id ?? `#${this.room.shoutsMade}` }, place });
  }
}
