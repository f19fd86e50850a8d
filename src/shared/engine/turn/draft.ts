import { diceFor, type Dice } from '../../base/core/dice';
import { findNamed } from '../../base/core/names';
import { present } from '../../base/core/result';
import type { OmitFromEach } from '../../base/core/inferred';
import type { Applied } from '../../model/game/command';
import type { GameEvent, EventDetail } from '../../model/game/events';
import type { Game, Team } from '../../model/game/game';
import { wordedNews, type NewsFact, type NoticeDetail } from '../../model/team/news';
import type { Vessel } from '../../model/vessels/vessel';
import { wordedWarning, type Warning, type WarningFact } from '../../model/vessels/warning';

/** A command edits this working copy, and never the game that it started from. */
export class GameDraft {
  readonly events: GameEvent[] = [];
  readonly #warnings: Warning[] = [];
  readonly #told: Applied['told'][number][] = [];
  /** Events and news are stamped with this turn and moment. */
  now: { turn: number; moment: number };
  #game: Game;
  /** Each vessel's place in the list, found when it is first needed. */
  #places: Map<string, number> | undefined;
  /** Changed vessels wait here, so that a run of changes copies the list once. */
  #pending: Vessel[] | undefined;

  constructor(
    game: Game,
    readonly warns = true,
  ) {
    this.#game = game;
    this.now = { turn: game.turn, moment: 0 };
  }

  get game(): Game {
    if (this.#pending) this.#game = { ...this.#game, vessels: this.#pending };
    this.#pending = undefined;
    return this.#game;
  }

  get rules(): Game['rules'] {
    return this.#game.rules;
  }

  get dice(): Dice {
    return diceFor(this.#game.seed, this.#game.turn);
  }

  set(changes: Partial<Game>): void {
    this.#game = { ...this.game, ...changes };
    if (changes.vessels) this.#places = undefined;
  }

  vessel(name: string): Vessel {
    return present((this.#pending ?? this.#game.vessels)[this.#placeOf(name)], `vessel ${name}`);
  }

  change(name: string, changes: Partial<Vessel>): Vessel {
    const vessel = { ...this.vessel(name), ...changes };
    this.#pending ??= [...this.#game.vessels];
    this.#pending[this.#placeOf(name)] = vessel;
    return vessel;
  }

  team(name: string): Team {
    return present(findNamed(this.#game.teams, name), `team ${name}`);
  }

  changeTeam(name: string, changes: Partial<Team>): void {
    const teams = this.#game.teams.map((team) => (team.name === name ? { ...team, ...changes } : team));
    this.#game = { ...this.#game, teams };
  }

  emit(detail: EventDetail): void {
    this.events.push({ ...detail, ...this.now });
  }

  /** A cause is listed before the events that it led to, though its details are known only after them. */
  emitBefore(index: number, cause: EventDetail): void {
    this.events.splice(index, 0, { ...cause, ...this.now });
  }

  /** The fact must hold nothing that the team cannot know. */
  tell(team: string, fact: OmitFromEach<NewsFact, 'turn'>, turn = this.now.turn): void {
    const news = { ...fact, turn };
    this.changeTeam(team, { news: [...this.team(team).news, news] });
    this.#told.push({ team, news: wordedNews(news) });
  }

  notify({ team, name }: Vessel, detail: NoticeDetail): void {
    this.tell(team, { type: 'notice', vessel: name, ...detail });
  }

  /** `place` is where the order stood in the input. */
  warn(facts: readonly WarningFact[], place?: string): void {
    if (!this.warns) return;
    for (const fact of facts) this.#warnings.push({ ...wordedWarning(fact), ...(place && { place }) });
  }

  finish(): Applied {
    return { game: this.game, events: this.events, warnings: this.#warnings, told: this.#told };
  }

  #placeOf(name: string): number {
    if (!this.#places) {
      const places = (this.#places = new Map<string, number>());
      this.#game.vessels.forEach((vessel, place) => places.set(vessel.name, place));
    }
    return this.#places.get(name) ?? -1;
  }
}
