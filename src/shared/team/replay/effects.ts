import { between, type Vec } from '../../base/space/vector';
import { INK, type PlotSphere, type PlotStroke } from './plot';
import { actorOf, actorMayBeShip, placeOf, stepOf, type BeatType } from './story';
import { instantAt, recentBeats, type ReplayTimeline, type TimedBeat } from './timeline';

type Effects = { readonly strokes: PlotStroke[]; readonly shells: PlotSphere[] };

/** Each effect lasts this many seconds. */
const DURATIONS: Partial<Record<BeatType, number>> = {
  shot: 2.4,
  damage: 2.4,
  blast: 2.4,
  loss: 1.5,
  contact: 1.5,
  release: 0.8,
};
const LONGEST_DURATION = Math.max(...Object.values(DURATIONS));
/** A beam takes this share of its duration to arrive. */
const FLIGHT = 0.08;

const easeOut = (share: number): number => 1 - (1 - Math.min(1, share)) ** 3;

/** `age` runs from 0 to 1 over the effect's life. */
function drawEffect(timeline: ReplayTimeline, { beat, seconds }: TimedBeat, age: number, now: number, drawn: Effects) {
  const { type, from, at, colour = INK.plain } = beat;
  const strength = 1 - age * age;
  const { strokes, shells } = drawn;
  const burst = (style: PlotSphere['style'], centre: Vec, radius: number, share = 1, ink: string = INK.fire) =>
    shells.push({ style, centre, radius, colour: ink, strength: strength * share });
  if ((type === 'shot' || type === 'damage') && at) {
    if (from) {
      strokes.push({ style: 'beam', points: [from, between(from, at, Math.min(1, age / FLIGHT))], colour, strength });
    }
    if (age >= FLIGHT) burst('flash', at, 50 - 22 * age);
  } else if (type === 'blast' && at) {
    const { destroyRange, heavyRange, lightRange } = timeline.story.blast;
    const front = easeOut(age * 2.2);
    burst('scan', at, lightRange * front, 0.35);
    burst('scan', at, heavyRange * front, 0.7);
    burst('blast', at, destroyRange * easeOut(age * 4), 0.85, '#ff7a28');
  } else if (type === 'loss') {
    const lost = actorOf(timeline.story, beat);
    const exit = lost && timeline.exits.get(lost)?.find((left) => left.seconds === seconds);
    const radius = lost?.kind === 'ship' ? 64 : 30;
    if (exit) burst('flash', exit.position, radius * easeOut(age * 5));
  } else {
    const { turn, moment } = instantAt(timeline, now);
    const involved = beat.actors.flatMap((index) => timeline.story.actors[index] ?? []);
    // A ring for every torpedo of every salvo would hide the plot.
    for (const actor of involved.filter(actorMayBeShip)) {
      const step = stepOf(actor, turn);
      if (!step) continue;
      const centre = placeOf(actor, turn, step, moment);
      shells.push({ style: 'ping', centre, radius: 10 + 20 * easeOut(age), colour, strength: 0.8 * (1 - age) ** 2 });
    }
  }
}

export function effectsAt(timeline: ReplayTimeline, seconds: number): Effects {
  const effects: Effects = { strokes: [], shells: [] };
  for (const timed of recentBeats(timeline, seconds, LONGEST_DURATION)) {
    const age = (seconds - timed.seconds) / (DURATIONS[timed.beat.type] ?? 0);
    if (age > 0 && age < 1) drawEffect(timeline, timed, age, seconds, effects);
  }
  return effects;
}
