import { playBatch, type Batch } from '../../../../shared/authoring/simulation/share-out';

self.addEventListener('message', ({ data }: MessageEvent<Batch>) => self.postMessage(playBatch(data)));
