import type { Heading } from '../../base/space/direction';
import { positionAt, straightPath, type Path } from '../../base/space/path';
import { add, between, type Vec } from '../../base/space/vector';
import type { Kind } from '../../model/rules/catalogue';
import type { HouseRules } from '../../model/rules/rules';
import type { Landmark } from '../../model/scenario/scenario';
import type { Table } from '../../model/vessels/design';
import type { Move } from '../../model/vessels/move';

/** An actor in one turn: how it stood as the turn opened, and what it then did. */
export interface ActorTurn {
  readonly position: Vec;
  readonly velocity: Vec;
  /** A contact's is never known. */
  readonly heading?: Heading;
  /** A contact's, once it has been told. */
  readonly kind?: Kind;
  /** `aboard` is a vessel that is released in this turn. `lost` is a contact placed by dead reckoning. */
  readonly state?: 'aboard' | 'unpowered' | 'lost';
  readonly reported?: number;
  /** The indexes of the teams that held it as a contact. Only the truth has them. */
  readonly seenBy?: readonly number[];
  /** Left out when it flew straight to its next step. */
  readonly path?: Path;
  readonly burn?: number;
  readonly scan?: number;
}

/** A vessel, or in a team's story one of its contacts. */
export interface Actor {
  readonly name: string;
  readonly colour: string;
  /** An index among the story's teams: its last, as `colour` is. A contact has none. */
  readonly team?: number;
  /** Only for a vessel that Control handed over: its team as each turn opened. */
  readonly owners?: readonly number[];
  readonly kind?: Kind;
  /** Each team's contact name for it, by the team's index. Only the truth has them. */
  readonly aliases?: readonly (string | null)[];
  /** One a turn from turn 1, and null while it is not in sight. */
  readonly steps: readonly (ActorTurn | null)[];
}

export type BeatType = 'contact' | 'release' | 'shot' | 'blast' | 'damage' | 'loss' | 'objective' | 'note';

/** Something that happened, with its caption. */
export interface Beat {
  readonly type: BeatType;
  readonly turn: number;
  readonly moment: number;
  readonly text: string;
  /** Its cause has the caption, as when a blast destroys a ship. */
  readonly silent?: boolean;
  /** The actors that it is about: who fired, or what was found or lost. */
  readonly actors: readonly number[];
  readonly colour?: string;
  /** Where a shot or damage came from. */
  readonly from?: Vec;
  readonly at?: Vec;
}

/** A game as it can be played back: the truth, or all that one team knew. It is plain JSON. */
export interface Story {
  readonly game: string;
  /** The team whose story it is. The truth has none. */
  readonly team?: string;
  /** The last is the open one. */
  readonly turns: number;
  /** One that Control has `removed` has no viewpoint left to choose. */
  readonly teams: readonly {
    readonly name: string;
    readonly side: string;
    readonly colour: string;
    readonly removed?: true;
  }[];
  readonly actors: readonly Actor[];
  /** In the order in which they happened. */
  readonly beats: readonly Beat[];
  readonly landmarks: readonly Landmark[];
  readonly objectives: readonly { readonly side: string; readonly text: string; readonly met?: number }[];
  readonly table?: Table;
  readonly blast: HouseRules['blast'];
  /** The k that one energy of scan adds. */
  readonly perScan: number;
}

export const stepOf = ({ steps }: Actor, turn: number): ActorTurn | undefined => steps[turn - 1] ?? undefined;

export const teamIn = ({ owners, team }: Actor, turn: number): number | undefined => owners?.[turn - 1] ?? team;

export const actorColour = ({ teams }: Pick<Story, 'teams'>, actor: Actor, turn: number): string =>
  teams[teamIn(actor, turn) ?? -1]?.colour ?? actor.colour;

/** A contact counts, since its actor has no kind. */
export const mayBeShip = ({ kind = 'ship' }: Actor): boolean => kind === 'ship';

/** Who fired, or what was lost. */
export const actorOf = ({ actors }: Story, beat: Beat): Actor | undefined => actors[beat.actors[0] ?? -1];

/** Where a turn's move ends. A contact that drops off the plot is taken to coast. */
function endOfStep(actor: Actor, turn: number, step: ActorTurn): Vec {
  const next = stepOf(actor, turn + 1);
  return next && !(step.state === 'lost' && next.state !== 'lost') ? next.position : add(step.position, step.velocity);
}

export const pathOf = (actor: Actor, turn: number, step: ActorTurn): Path =>
  step.path ?? straightPath(step.position, endOfStep(actor, turn, step));

/** At moment 0 it is exactly where the turn's record has it. */
export function placeOf(actor: Actor, turn: number, step: ActorTurn, moment: number): Vec {
  if (moment === 0) return step.position;
  return step.path ? positionAt(step.path, moment) : between(step.position, endOfStep(actor, turn, step), moment);
}

/** For figures that are only drawn, where more decimals would only make the file larger. */
export const coarse = ([x, y, z]: Vec, parts = 100): Vec => [
  Math.round(x * parts) / parts + 0,
  Math.round(y * parts) / parts + 0,
  Math.round(z * parts) / parts + 0,
];

const same = (a: Vec, b: Vec | undefined): boolean => a.every((figure, axis) => figure === b?.[axis]);

/** What a step keeps of a move. `next` is where the following step starts, if there is one. */
export function movePart(
  move: Move | undefined,
  from: Vec,
  next: Vec | undefined,
): Pick<ActorTurn, 'path' | 'burn' | 'scan'> {
  if (!move) return {};
  const { path, burn } = move.flight;
  const [start, end] = path;
  const straight =
    path.length === 2 && start && end?.at === 1 && same(start.position, from) && same(end.position, next);
  return {
    ...(!straight && { path }),
    ...(burn > 0 && { burn: Math.round(burn * 10) / 10 }),
    ...(move.energy.scan > 0 && { scan: move.energy.scan }),
  };
}
