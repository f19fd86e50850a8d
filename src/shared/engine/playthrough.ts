import type { Result } from '../base/core/result';
import type { Applied, Command } from '../model/game/command';
import type { GameEvent } from '../model/game/events';
import type { Game } from '../model/game/game';
import { apply } from './apply';

/** Plays a game in memory, and keeps its commands and events. */
export class Playthrough {
  readonly commands: Command[] = [];
  readonly events: GameEvent[] = [];

  constructor(public game: Game) {}

  attempt(command: Command): Result<Applied> {
    const applied = apply(this.game, command);
    if (!applied.ok) return applied;
    this.game = applied.value.game;
    this.commands.push(command);
    this.events.push(...applied.value.events);
    return applied;
  }
}
