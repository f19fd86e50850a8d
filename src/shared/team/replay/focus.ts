import { distinct } from '../../base/core/lists';
import { distance, type Vec } from '../../base/space/vector';
import { around, extentOf } from './plot';
import { isFire } from './timeline';
import { placeOf, sideIn, stepOf, type Actor, type Goal, type Story } from './story';

function endsOf(actor: Actor | undefined, turn: number): Vec[] {
  const step = actor && stepOf(actor, turn);
  return step ? [step.position, placeOf(actor, turn, step, 1)] : [];
}

/** Spent torpedoes coast on for ever, and would drag the camera out with them, so the whole is the ships and the goals. */
export function wholeOf(story: Story, turn: number): Vec[] {
  const leads = story.actors.filter((actor) => (actor.kind ?? stepOf(actor, turn)?.kind ?? 'ship') === 'ship');
  const fleets = leads.flatMap((actor) => endsOf(actor, turn));
  return [
    ...(fleets.length > 0 ? fleets : story.actors.flatMap((actor) => endsOf(actor, turn))),
    ...story.landmarks.flatMap(extentOf),
    ...story.objectives.flatMap(({ goal }) => (goal ? around(goal.position, goal.within) : [])),
  ];
}

/** A goal can be won without a shot. Its runners are the ships that will arrive, and the nearest of those that might. */
function runFor(story: Story, side: string, { position, within, ships, arrivals }: Goal, turn: number): Vec[] {
  const toCome = arrivals.filter((arrival) => arrival.turn >= turn).map(({ actor }) => story.actors[actor]);
  const nearest = story.actors
    .filter((actor, index) => actor.kind === 'ship' && !arrivals.some((arrival) => arrival.actor === index))
    .filter((actor) => sideIn(story, actor, turn) === side)
    .flatMap((actor) =>
      endsOf(actor, turn)
        .slice(0, 1)
        .map((start) => ({ actor, range: distance(start, position) })),
    )
    .sort((a, b) => a.range - b.range)
    .slice(0, Math.max(0, ships - arrivals.length))
    .map(({ actor }) => actor);
  const runners = [...toCome, ...nearest].flatMap((actor) => endsOf(actor, turn));
  return runners.length > 0 ? [...runners, ...around(position, within)] : [];
}

/** The camera frames this turn's fire or else next turn's, with any run for a goal. With no fire it frames the whole. */
export function focusOf(story: Story, turn: number): Vec[] {
  const fireIn = (when: number) => story.beats.filter((beat) => beat.turn === when && isFire(beat));
  const fire = fireIn(turn);
  const involved = (fire.length > 0 || turn === 1 ? fire : fireIn(turn + 1)).flatMap(({ actors }) => actors);
  const action = [
    ...fire.flatMap(({ type, at }) =>
      at ? around(at, story.blast[type === 'blast' ? 'heavyRange' : 'destroyRange']) : [],
    ),
    ...distinct(involved).flatMap((index) => endsOf(story.actors[index], turn)),
  ];
  const [first] = action;
  if (!first) return wholeOf(story, turn);
  const runs = story.objectives.flatMap(({ side, goal }) => (goal ? runFor(story, side, goal, turn) : []));
  // A shot at point-blank range should not fill the picture.
  return [...action, ...around(first, story.blast.destroyRange), ...runs];
}
