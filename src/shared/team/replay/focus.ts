import { distinct } from '../../base/core/lists';
import { add, type Vec } from '../../base/space/vector';
import { isFire } from './timeline';
import { placeOf, stepOf, type Actor, type Story } from './story';

function endsOf(actor: Actor | undefined, turn: number): Vec[] {
  const step = actor && stepOf(actor, turn);
  return step ? [step.position, placeOf(actor, turn, step, 1)] : [];
}

const around = (centre: Vec, radius: number): Vec[] =>
  [radius, -radius].flatMap((reach) => [
    add(centre, [reach, 0, 0]),
    add(centre, [0, reach, 0]),
    add(centre, [0, 0, reach]),
  ]);

/** The camera frames this turn's fire, or else the vessels in next turn's fire, or else the fleets. */
export function focusOf(story: Story, turn: number): Vec[] {
  const fireIn = (when: number) => story.beats.filter((beat) => beat.turn === when && isFire(beat));
  const fire = fireIn(turn);
  const involved = (fire.length > 0 ? fire : fireIn(turn + 1)).flatMap(({ actors }) => actors);
  const action = [
    ...fire.flatMap(({ type, at }) =>
      at ? around(at, story.blast[type === 'blast' ? 'heavyRange' : 'destroyRange']) : [],
    ),
    ...distinct(involved).flatMap((index) => endsOf(story.actors[index], turn)),
  ];
  const [first] = action;
  // A shot at point-blank range should not fill the picture.
  if (first) return [...action, ...around(first, story.blast.destroyRange)];
  // Spent torpedoes coast on for ever, and would drag the camera out with them.
  const leads = story.actors.filter((actor) => (actor.kind ?? stepOf(actor, turn)?.kind ?? 'ship') === 'ship');
  const fleets = leads.flatMap((actor) => endsOf(actor, turn));
  const points = fleets.length > 0 ? fleets : story.actors.flatMap((actor) => endsOf(actor, turn));
  return [...points, ...story.landmarks.map(({ position }) => position)];
}
