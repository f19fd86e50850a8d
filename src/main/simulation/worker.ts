import { parentPort } from 'node:worker_threads';
import { playBatch, type GameBatch } from '../../shared/authoring/simulation/share-out';

parentPort?.on('message', (batch: string) => parentPort?.postMessage(playBatch(JSON.parse(batch) as GameBatch)));
