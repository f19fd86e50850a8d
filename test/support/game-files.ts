import { join } from 'node:path';
import { GameSession } from '../../src/main/session/game-session';
import { GameFile } from '../../src/main/store/game-file';
import type { Past } from '../../src/main/store/past';
import { renewChecksums } from '../../src/main/store/renew-checksums';
import { connect } from '../../src/main/store/sqlite';
import type { Command } from '../../src/shared/model/game/command';
import type { TurnRecord } from '../../src/shared/model/game/events';
import type { Game } from '../../src/shared/model/game/game';
import { tempFolder } from './cli';
import { sampleGame } from './games';

export const RESOLVE: Command = { type: 'resolve' };

export const scan = (vessel: string, energy: number): Command => ({
  type: 'orders',
  orders: [{ type: 'card', vessel, card: { scan: energy } }],
});

export const fileOf = (game: Game = sampleGame('first-contact')): GameFile =>
  GameFile.create(join(tempFolder(), 'game.crgame'), { game, events: [] });

export function savedGame(game?: Game): string {
  const file = fileOf(game);
  file.close();
  return file.path;
}

export const sessionOf = (game?: Game): GameSession => GameSession.open(savedGame(game));

/** What another process would read, with nothing remembered. */
export function reading<T>(path: string, read: (file: GameFile) => T): T {
  const file = GameFile.open(path);
  try {
    return read(file);
  } finally {
    file.close();
  }
}

export const notesIn = (file: GameFile) => new Map(file.noteKeys('').map((key) => [key, file.note(key)]));

export const storedGame = (path: string): Game => reading(path, (file) => file.game());

/** Edits a file as an SQLite tool would. */
export function alter(path: string, statement: string): void {
  const db = connect(path);
  db.exec(statement);
  db.close();
}

/** Edits a file as a faulty version of the program might, which leaves its checksums true. */
export function rewrite(path: string, statement: string): void {
  const db = connect(path);
  db.exec(statement);
  db.transaction(renewChecksums)(db);
  db.close();
}

/** As JSON has it, where a key that is undefined is no key. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Every turn as it opened, with its events. */
export const recordIn = (past: Past): TurnRecord[] =>
  Array.from(past.games(), (opened) => ({ opened, events: past.events(opened.turn) }));
