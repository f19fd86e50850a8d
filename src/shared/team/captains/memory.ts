import { distance, type Vec } from '../../base/space/vector';
import type { Kind } from '../../model/rules/catalogue';
import { isFoe, type Allegiance, type TeamView } from '../../model/team/team-view';
import type { Trajectory } from '../../model/vessels/vessel';
import { coasted } from '../../movement/navigator/flight-model';
import { trajectoryOf } from '../station/aims';
import { goalOnCourse, isPrey, isWard, withArrivals, type Arrivals } from './goals';

export interface Foe extends Trajectory {
  readonly name: string;
  readonly kind?: Kind;
  /** This is the last turn in which it was a current contact. */
  readonly seen: number;
  readonly hasBurned: boolean;
}

/** A captain's memory is made only from its team's earlier views. */
export interface Memory {
  readonly turn: number;
  /** A vessel's post is where it was when the captain took over. */
  readonly posts: ReadonlyMap<string, Vec>;
  /** Every ship was then coasting to its goal. If one must burn, the raid is seen in any case. */
  readonly beganOnCourse?: boolean;
  /** Their positions are reckoned forward to `turn`. */
  readonly foes: readonly Foe[];
  readonly arrived: Arrivals;
  /** These vessels have fired or been hit. */
  readonly fought: ReadonlySet<string>;
}

export const MEMORY_TURNS = 10;

const BLANK: Memory = { turn: 0, posts: new Map(), foes: [], arrived: new Map(), fought: new Set() };

export const isSpared = (view: TeamView, contact: Allegiance & { readonly name: string }): boolean =>
  contact.ally || isWard(view, contact.name) || (!isFoe(contact) && !isPrey(view, contact.name));

export function remember(view: TeamView, earlier: Memory = BLANK): Memory {
  const elapsed = view.turn - earlier.turn;
  const foes = new Map<string, Foe>();
  for (const foe of earlier.foes) {
    const { name, kind, velocity, seen, hasBurned } = foe;
    const position = coasted(foe, elapsed);
    if (view.turn - seen <= MEMORY_TURNS) foes.set(name, { name, kind, position, velocity, seen, hasBurned });
  }
  for (const contact of [...view.lost, ...view.contacts]) {
    if (isSpared(view, contact)) continue;
    const { position, velocity } = trajectoryOf(contact);
    const before = foes.get(contact.name);
    const hasBurned = before !== undefined && (before.hasBurned || distance(before.velocity, velocity) > 0.5);
    const seen = 'lastSeen' in contact ? contact.lastSeen : view.turn;
    foes.set(contact.name, { name: contact.name, kind: contact.kind, position, velocity, seen, hasBurned });
  }
  for (const news of view.news) if (news.type === 'contact-destroyed') foes.delete(news.contact);

  const fought = view.news.filter((news) => news.type === 'shot' || news.type === 'damage').map(({ vessel }) => vessel);
  return {
    turn: view.turn,
    posts: earlier.posts.size > 0 ? earlier.posts : new Map(view.vessels.map(({ name, position }) => [name, position])),
    beganOnCourse:
      earlier.beganOnCourse ??
      view.vessels.every((own) => own.kind !== 'ship' || goalOnCourse(view, earlier.arrived, own)),
    foes: [...foes.values()],
    fought: fought.length > 0 ? new Set([...earlier.fought, ...fought]) : earlier.fought,
    arrived: withArrivals(view, earlier.arrived),
  };
}

/** A report within this many k of a foe that is known at least as freshly is taken for that foe. */
const SAME_FOE = 40;

/** The foes that a captain knows of only from its allies. None counts as seen this turn, since it cannot be fired at. */
export function reportedFoes(view: TeamView, known: readonly Foe[]): Foe[] {
  const foes: Foe[] = [];
  for (const report of view.reported.toSorted((a, b) => b.lastSeen - a.lastSeen)) {
    const { name, kind, blasted, lastSeen, position } = report;
    const seen = Math.min(lastSeen, view.turn - 1);
    const isSame = (foe: Foe) => foe.seen >= seen && distance(foe.position, position) <= SAME_FOE;
    // What the team has since seen destroyed may be this very contact.
    const mayBeGone = view.news.some(({ type, turn }) => type === 'contact-destroyed' && turn >= lastSeen);
    if (isSpared(view, report) || blasted || mayBeGone || known.some(isSame) || foes.some(isSame)) continue;
    foes.push({ name, kind, ...trajectoryOf(report), seen, hasBurned: false });
  }
  return foes;
}
