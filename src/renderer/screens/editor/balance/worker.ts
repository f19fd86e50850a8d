import { playBatch, type GameBatch } from '../../../../shared/authoring/simulation/share-out';

self.addEventListener('message', ({ data }: MessageEvent<GameBatch>) => self.postMessage(playBatch(data)));
