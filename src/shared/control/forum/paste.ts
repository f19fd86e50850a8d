import type { Author } from '../../formats/forum/forum';
import type { Sequencing, ThreadPlan } from './plan-thread';
import type { Mend, ShownPost } from './verdict';

/** A post or a thread, with all that Control has said about it. */
export interface Paste extends Sequencing {
  readonly text: string;
  readonly team?: string;
  /** Added to those that the game remembers. */
  readonly authors?: Author[];
  readonly mends?: Mend[];
}

export interface PastePreview extends Omit<ThreadPlan, 'commands' | 'posts'> {
  readonly posts: readonly ShownPost[];
  /** A digest of all that applying would do, so that nothing is applied but what Control has seen. */
  readonly seal: string;
}
