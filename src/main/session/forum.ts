import { distinct } from '../../shared/base/core/lists';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { counted } from '../../shared/base/text/words';
import type { Paste, PastePreview } from '../../shared/control/forum/paste';
import { marksIn } from '../../shared/control/forum/places';
import { flaggedLines, planThread, type ThreadPlan } from '../../shared/control/forum/plan-thread';
import { readThread } from '../../shared/control/forum/read-thread';
import { authorsByKey, type Author, type EnteredPosts } from '../../shared/formats/forum/forum';
import { digest, enteredMarks } from '../../shared/formats/forum/marks';
import type { Outcome } from '../../shared/model/game/history';
import { findTeam } from '../../shared/model/game/look-up';
import type { GameFile } from '../store/game-file';
import { orRefuse } from '../system/refusal-error';
import { forumMemory, roomOf, saveRoom } from './notes/notes';

function planFor(file: GameFile, paste: Paste): { plan: ThreadPlan; authors: Author[]; seal: string } {
  const game = file.game();
  const teamNamed = (name?: string) => (name === undefined ? undefined : orRefuse(findTeam(game, name)).name);
  const forum = forumMemory.read(file);
  const given = (paste.authors ?? []).map(({ name, team }) => ({ name, team: teamNamed(team) }));
  const authors = [...authorsByKey([...forum.authors, ...given]).values()];
  const steps = new Set(file.history().steps.map(({ id }) => id));
  const entered = enteredMarks(forum.batches, (step) => steps.has(step));
  const posts = readThread(paste.text, game, { team: teamNamed(paste.team), authors, mends: paste.mends, entered });
  const plan = planThread(game, roomOf(file), orRefuse(posts), paste, forum.batches.length);
  return { plan, authors, seal: digest(JSON.stringify([plan.turn, plan.commands, plan.declarations])) };
}

export function previewPaste(file: GameFile, paste: Paste): PastePreview {
  const { plan, seal } = planFor(file, paste);
  const { turn, posts, declarations, warnings } = plan;
  return { turn, posts, declarations, warnings, seal };
}

/** What was only dropped or queued is dealt with for good. The rest stands or falls with the step. */
function batchesOf({ turn, posts, declarations }: ThreadPlan, step: number | undefined): EnteredPosts[] {
  const lines = posts.flatMap((post) => post.lines);
  const marksOf = (...kinds: string[]) =>
    lines.flatMap(({ mark, verdict }) => (mark !== undefined && kinds.includes(verdict.is) ? [mark] : []));
  const resolved = declarations.filter(({ fate }) => fate === 'resolves').flatMap(({ id }) => marksIn(id));
  return [
    { turn, marks: marksOf('dropped', 'shout') },
    { turn, step, marks: distinct([...marksOf('orders'), ...resolved]) },
  ].filter(({ marks }) => marks.length > 0);
}

/** All or nothing, as one step. With a `seal`, only if it would still do what that preview showed. */
export function applyPaste(file: GameFile, paste: Paste, seal?: string): Result<Outcome | undefined> {
  return file.write(() => {
    const { plan, authors, seal: present } = planFor(file, paste);
    const flagged = flaggedLines(plan);
    const [first] = flagged;
    if (first?.verdict.is === 'flagged') {
      const advice = `Mend or drop ${flagged.length === 1 ? 'it' : `the ${flagged.length} flagged lines`} first.`;
      return refuse('flagged', `${first.verdict.refusal.message} ${advice}`, `line ${first.number}`);
    }
    if (seal !== undefined && seal !== present) {
      return refuse('stale', 'The game has changed since this preview. Look it over again.');
    }
    const orders = plan.commands.flatMap((command) => (command.type === 'orders' ? command.orders : []));
    const summary = `Forum: ${counted(orders.length, 'order')}`;
    const outcome = orders.length > 0 ? orRefuse(file.run(plan.commands, { summary })) : undefined;
    const queue = plan.declarations
      .filter(({ fate }) => fate === 'waits')
      .map(({ id, team, weapon, declaration, source, tie }) => ({ id, team, weapon, declaration, source, tie }));
    saveRoom(file, { ...roomOf(file), queue });
    const added = batchesOf(plan, outcome?.step.id);
    forumMemory.save(file, { authors, batches: [...forumMemory.read(file).batches, ...added] });
    return ok(outcome);
  });
}
