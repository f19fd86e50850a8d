import * as v from 'valibot';
import type { Game } from '../../shared/model/game/game';
import { messageOf } from '../system/errors';
import { damaged } from './faults';
import { storedGameSchema } from './schemas/game-schema';
import type { Database } from './sqlite';

/** The first way in which a value departs from its schema: `vessels.0.charge is missing`. */
export function flawIn(schema: v.GenericSchema, value: unknown): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return undefined;
  const wrong = issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  return `${v.getDotPath(issue) ?? 'the value'} ${wrong}`;
}

/** A command changes little, so what a game shares with the one `before` it is not checked twice. */
export function flawInGame(game: Game, before?: Game): string | undefined {
  const changed = <T>(now: readonly T[], then?: readonly T[]) =>
    then && Array.isArray(now) ? now.filter((item, index) => item !== then[index]) : now;
  const changedParts = {
    ...game,
    teams: changed(game.teams, before?.teams),
    vessels: changed(game.vessels, before?.vessels),
    detection: changed(game.detection, before?.detection),
  };
  return v.is(storedGameSchema, changedParts) ? undefined : flawIn(storedGameSchema, game);
}

/** Gives the value as it was stored, and not the schema's copy, whose keys would be in another order. */
export function readJson<T>(db: Database, place: string, text: string, schema: v.GenericSchema<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged(db.name, `${place} is not JSON (${messageOf(error)})`);
  }
  const flaw = flawIn(schema, value);
  if (flaw) throw damaged(db.name, `in ${place}, ${flaw}`);
  return value as T;
}
