import type { Detection, Game, Track } from '../../shared/model/game/game';
import type { Kind } from '../../shared/model/rules/catalogue';
import type { Vessel } from '../../shared/model/vessels/vessel';
import { damaged } from './faults';
import { sql, type Database } from './sqlite';

// Tracks and rolls far outnumber all else, so they have columns, which take a third of the room of JSON.
// What is rare in them goes into `more`.

type Three = [number, number, number];
type TrackRow = [string, string, string, number, number, number, ...Three, ...Three, ...Three, Kind | null, More];
type DetectionRow = [string, string, string, number, number, number, number, number, number, More];
type More = string | null;

function packed(more: object): More {
  const text = JSON.stringify(more);
  return text === '{}' ? null : text;
}

const unpacked = <T>(plain: T, more: More): T => (more === null ? plain : { ...plain, ...JSON.parse(more) });

function trackRow(team: string, track: Track): TrackRow {
  const { vessel, name, ally, seen, since, position, estimate, vector, kind, ...more } = track;
  const motion: Three = [vector.speed, vector.bearing, vector.elevation];
  return [team, vessel, name, +ally, seen, since, ...position, ...estimate, ...motion, kind ?? null, packed(more)];
}

function trackFrom(row: TrackRow): Track {
  const track: Track = {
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
  return unpacked(track, row[16]);
}

function detectionRow(detection: Detection): DetectionRow {
  const { team, observer, target, range, reach, chance, tracked, roll, detected, ...more } = detection;
  return [team, observer, target, range, reach, chance, +tracked, roll, +detected, packed(more)];
}

const detectionFrom = (row: DetectionRow): Detection =>
  unpacked(
    {
      team: row[0],
      observer: row[1],
      target: row[2],
      range: row[3],
      reach: row[4],
      chance: row[5],
      tracked: row[6] === 1,
      roll: row[7],
      detected: row[8] === 1,
    },
    row[9],
  );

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

export function readTurn(db: Database, command: number): Game {
  const rows = <Row>(columns: string, table: string) =>
    sql<Row>(db, `SELECT ${columns} FROM ${table} WHERE command = ? ORDER BY place`).raw().all(command);
  const stored = sql<{ state: string }>(db, 'SELECT state FROM turns WHERE command = ?').get(command);
  if (!stored) throw damaged(db.name);
  const rest = JSON.parse(stored.state) as Game;
  const tracks = new Map(rest.teams.map(({ name }): [string, Track[]] => [name, []]));
  for (const row of rows<TrackRow>(TRACK_COLUMNS, 'tracks')) tracks.get(row[0])?.push(trackFrom(row));
  return {
    ...rest,
    teams: rest.teams.map((team) => ({ ...team, tracks: tracks.get(team.name) ?? [] })),
    vessels: rows<[string]>('state', 'vessels').map(([state]) => JSON.parse(state) as Vessel),
    detection: rows<DetectionRow>(DETECTION_COLUMNS, 'detection').map(detectionFrom),
  };
}
