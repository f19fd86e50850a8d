import type { Game } from '../game/game';
import { didYouMean } from '../names';
import { ok, refuse, type Result } from '../result';
import { findVessel } from '../vessels/fleet';
import type { Vessel } from '../vessels/vessel';

/** For Control alone: the refusal suggests from every real name. */
export function lookUpVessel(game: Game, name: string): Result<Vessel> {
  const vessel = findVessel(game, name);
  if (vessel) return ok(vessel);
  const names = game.vessels.map((known) => known.name);
  return refuse('no-such-vessel', `There is no vessel called ${name}.${didYouMean(name, names)}`);
}

/** A vessel's parts by name, with like ones numbered: `engine #1`, `engine #2`, `laser`. */
export function partLabels({ parts }: Pick<Vessel, 'parts'>): string[] {
  return parts.map(({ part }, index) => {
    const like = parts.flatMap((other, at) => (other.part === part ? [at] : []));
    return like.length > 1 ? `${part} #${like.indexOf(index) + 1}` : part;
  });
}
