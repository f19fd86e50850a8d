import { printedRange } from '../space/direction';
import { frameAt, markerOf } from './frame';
import type { Marker, Plot, Stroke } from './plot';
import { instantAt, type Show } from './show';
import { stepOf, type Story } from './story';

/** The truth, with one team's belief laid over it: what it held, what it missed, and ghosts where it was wrong. */
export function beliefFrameAt(truth: Show, belief: Story, seconds: number): Plot {
  const frame = frameAt(truth, seconds);
  const instant = instantAt(truth, seconds);
  const team = truth.story.teams.findIndex(({ name }) => name === belief.team);
  const foreign = new Map(
    truth.story.actors.filter((actor) => actor.team !== team).map((actor) => [actor.name, actor]),
  );

  const markers = frame.markers.map((marker): Marker => {
    const actor = foreign.get(marker.id);
    if (!actor || marker.shape === 'wreck') return marker;
    const alias = actor.aliases?.[team];
    if (stepOf(actor, instant.turn)?.seenBy?.includes(team)) {
      return alias && alias !== actor.name ? { ...marker, note: `held as ${alias}` } : marker;
    }
    const everSeen = actor.steps.some((step) => step?.seenBy?.includes(team));
    return { ...marker, look: 'dim', note: everSeen ? 'unseen' : 'never seen' };
  });

  const truePlaces = new Map(frame.markers.map(({ id, position }) => [foreign.get(id)?.aliases?.[team], position]));
  const errors: Stroke[] = [];
  for (const contact of belief.actors) {
    const step = stepOf(contact, instant.turn);
    if (step?.state !== 'lost') continue;
    const ghost = markerOf(contact, step, instant);
    const truly = truePlaces.get(contact.name);
    const note = truly ? `believed here, ${printedRange(ghost.position, truly)}k out` : 'believed here, but gone';
    markers.push({ ...ghost, id: `ghost:${contact.name}`, note });
    if (truly) errors.push({ style: 'sight', points: [ghost.position, truly], colour: ghost.colour });
  }
  return { ...frame, markers, strokes: [...(frame.strokes ?? []), ...errors] };
}
