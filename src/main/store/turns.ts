import * as v from 'valibot';
import type { Detection, Game, Track } from '../../shared/model/game/game';
import type { Kind } from '../../shared/model/rules/catalogue';
import { damaged } from './faults';
import { withMissingFigures } from './format-1-rules';
import { sql, sqlValue, type Database } from './sqlite';
import { readJson } from './stored-json';

// Tracks and rolls far outnumber all else, so they have columns, which take a third of the room of JSON.
// Their rare fields go into the column `more`, as JSON.

type Three = [number, number, number];
type TrackRow = [string, string, string, number, number, number, ...Three, ...Three, ...Three, Kind | null, More];
type DetectionRow = [string, string, string, number, number, number, number, number, number, More];
type More = string | null;

function packed(more: object): More {
  const text = JSON.stringify(more);
  return text === '{}' ? null : text;
}

function trackRow(team: string, track: Track): TrackRow {
  const { vessel, name, ally, seen, since, position, estimate, vector, kind, ...more } = track;
  const motion: Three = [vector.speed, vector.bearing, vector.elevation];
  return [team, vessel, name, +ally, seen, since, ...position, ...estimate, ...motion, kind ?? null, packed(more)];
}

function trackFrom(row: TrackRow): Track {
  return {
    vessel: row[1],
    name: row[2],
    ally: row[3] === 1,
    seen: row[4],
    since: row[5],
    position: [row[6], row[7], row[8]],
    estimate: [row[9], row[10], row[11]],
    vector: { speed: row[12], bearing: row[13], elevation: row[14] },
    ...(row[15] !== null && { kind: row[15] }),
  };
}

function detectionRow(detection: Detection): DetectionRow {
  const { team, observer, target, range, reach, chance, tracked, roll, detected, ...more } = detection;
  return [team, observer, target, range, reach, chance, +tracked, roll, +detected, packed(more)];
}

function detectionFrom(row: DetectionRow): Detection {
  const [team, observer, target, range, reach, chance, tracked, roll, detected] = row;
  return { team, observer, target, range, reach, chance, tracked: tracked === 1, roll, detected: detected === 1 };
}

function insertRows(db: Database, table: string, command: number, rows: readonly (readonly unknown[])[]): void {
  if (!rows[0]) return;
  const insert = sql(db, `INSERT INTO ${table} VALUES (?, ?${', ?'.repeat(rows[0].length)})`);
  rows.forEach((row, place) => insert.run(command, place, row));
}

/** Stores the whole game, as `command` opened a turn. */
export function writeTurn(db: Database, command: number, game: Game): void {
  const rest = { ...game, teams: game.teams.map((team) => ({ ...team, tracks: [] })), vessels: [], detection: [] };
  sql(db, 'INSERT INTO turns VALUES (?, ?, ?)').run(command, game.turn, JSON.stringify(rest));
  const vessels = game.vessels.map((vessel) => [JSON.stringify(vessel)]);
  const tracks = game.teams.flatMap((team) => team.tracks.map((track) => trackRow(team.name, track)));
  insertRows(db, 'vessels', command, vessels);
  insertRows(db, 'tracks', command, tracks);
  insertRows(db, 'detection', command, game.detection.map(detectionRow));
}

const TRACK_COLUMNS =
  'team, vessel, name, ally, seen, since, x, y, z, estimate_x, estimate_y, estimate_z, ' +
  'speed, bearing, elevation, kind, more';
const DETECTION_COLUMNS = 'team, observer, target, range, reach, chance, tracked, roll, detected, more';

const anyObject = v.object({});
const turnState = v.object({ rules: v.object({}), teams: v.array(v.object({ name: v.string() })) });

/** Puts a turn's rows together again. Only as much is checked as that takes: `pointAt` checks the whole game. */
export function readTurn(db: Database, command: number): object {
  const rows = <Row>(columns: string, table: string) =>
    sql<Row>(db, `SELECT ${columns} FROM ${table} WHERE command = ? ORDER BY place`).raw().all(command);
  const json = (what: string, text: string) => readJson(db, `${what} of command ${command}`, text, anyObject);
  const withMore = (row: object, more: More) => (more === null ? row : { ...row, ...json('a track or roll', more) });
  const text = sqlValue<string>(db, 'SELECT state FROM turns WHERE command = ?', command);
  if (text === undefined) throw damaged(db.name, `the turn that command ${command} opened is missing`);
  const state = readJson(db, `the turn that command ${command} opened`, text, turnState);
  const tracks = new Map(state.teams.map(({ name }): [string, object[]] => [name, []]));
  for (const row of rows<TrackRow>(TRACK_COLUMNS, 'tracks')) {
    tracks.get(row[0])?.push(withMore(trackFrom(row), row[16]));
  }
  return {
    ...state,
    rules: withMissingFigures(state.rules),
    teams: state.teams.map((team) => ({ ...team, tracks: tracks.get(team.name) })),
    vessels: rows<[string]>('state', 'vessels').map(([vessel]) => json('a vessel', vessel)),
    detection: rows<DetectionRow>(DETECTION_COLUMNS, 'detection').map((row) => withMore(detectionFrom(row), row[9])),
  };
}
