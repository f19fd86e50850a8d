import { playBatch, type GameBatch } from '../../shared/authoring/simulation/simulate';

self.addEventListener('message', ({ data }: MessageEvent<GameBatch>) => self.postMessage(playBatch(data)));
