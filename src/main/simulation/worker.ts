import { parentPort } from 'node:worker_threads';
import { playBatch, type GameBatch } from '../../shared/authoring/simulation/simulate';

parentPort?.on('message', (batch: string) => parentPort?.postMessage(playBatch(JSON.parse(batch) as GameBatch)));
