import type { History, Outcome, Step } from '../../shared/model/game/history';
import { damaged } from './faults';
import { storedOutcomeSchema } from './schemas/history-schemas';
import { sql, type Database } from './sqlite';
import { readJson } from './stored-json';

export interface StoredStep extends Step {
  readonly previous: number | null;
  readonly head: number;
}

const STEP = 'SELECT id, previous, head, turn, at, summary FROM steps';

export const withoutLinks = ({ id, turn, at, summary }: Step): Step => ({ id, turn, at, summary });

export function presentStep(db: Database): StoredStep {
  const step = sql<StoredStep>(db, `${STEP} WHERE id = (SELECT step FROM game)`).get();
  if (!step) throw damaged(db.name, 'its present step is missing');
  return step;
}

/** Of the steps that have followed the present one and been undone, the latest. */
export const undoneStep = (db: Database): StoredStep | undefined =>
  sql<StoredStep>(db, `${STEP} WHERE previous = (SELECT step FROM game) ORDER BY id DESC LIMIT 1`).get();

export function moveTo(db: Database, step: number): void {
  sql(db, 'UPDATE game SET step = ?').run(step);
}

export function appendStep(db: Database, step: Omit<StoredStep, 'id' | 'at'>): Step {
  const at = new Date().toISOString();
  const insert = sql(db, 'INSERT INTO steps (previous, head, turn, at, summary) VALUES (?, ?, ?, ?, ?)');
  const id = Number(insert.run(step.previous, step.head, step.turn, at, step.summary).lastInsertRowid);
  moveTo(db, id);
  return withoutLinks({ ...step, id, at });
}

export function rememberOutcome(db: Database, key: string, outcome: Outcome): void {
  sql(db, 'UPDATE steps SET key = ?, outcome = ? WHERE id = ?').run(key, JSON.stringify(outcome), outcome.step.id);
}

export function earlierOutcome(db: Database, key: string): Outcome | undefined {
  const row = sql<{ id: number; outcome: string }>(db, 'SELECT id, outcome FROM steps WHERE key = ?').get(key);
  return row && { ...readJson(db, `the outcome of step ${row.id}`, row.outcome, storedOutcomeSchema), repeated: true };
}

const STEPS_BACK = `
  WITH RECURSIVE back(id) AS (
    SELECT step FROM game
    UNION ALL
    SELECT previous FROM steps JOIN back USING (id) WHERE previous < id LIMIT ?
  )
  SELECT id, turn, at, summary FROM steps JOIN back USING (id) WHERE previous IS NOT NULL ORDER BY id DESC`;

export function historyOf(db: Database, limit: number): History {
  const redo = undoneStep(db);
  return { steps: sql<Step>(db, STEPS_BACK).all(limit), ...(redo && { redo: withoutLinks(redo) }) };
}
