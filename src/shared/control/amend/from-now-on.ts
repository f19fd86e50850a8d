import { ok, refuse, type Result } from '../../base/core/result';
import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import type { Overrule } from '../../model/game/overrule';
import { cardText } from '../../model/orders/card-text';
import { fittingsOf } from '../../model/vessels/figures';
import { dronesAndTorpedoesOf, findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type Vessel } from '../../model/vessels/vessel';
import { keptCard } from '../../movement/planning/plan';

const figuresOf = ({ status, position, velocity, heading, charge }: Vessel): string =>
  status === 'carried' ? status : JSON.stringify([position, velocity, heading, charge]);

function setTo(game: Game, now: Vessel, corrected: Vessel): Overrule {
  const vessel = now.name;
  if (corrected.status === 'carried') return { type: 'set', vessel, released: false };
  const { position, velocity, heading } = corrected;
  const charge = Math.min(corrected.charge, fittingsOf(now, game.rules).battery);
  return {
    type: 'set',
    vessel,
    position,
    velocity,
    heading,
    charge,
    ...(now.status === 'carried' && { released: true }),
  };
}

/** A mistyped card that `keep` left standing would be flown again, so the right one is handed in. */
function correctedKeptCard(now: Vessel, corrected: Vessel): Command[] {
  const card = keptCard(corrected) ?? {};
  if (now.card || cardText(card, now.name) === cardText(keptCard(now) ?? {}, now.name)) return [];
  return [{ type: 'orders', orders: [{ type: 'card', vessel: now.name, card }] }];
}

/**
 * Overrules that put the corrected vessels where the right cards would have taken them, and leave all that has
 * happened since as it was. A release that the correction adds or takes away goes with them.
 */
export function fromNowOn(game: Game, amended: Game, names: readonly string[], reason: string): Result<Command[]> {
  const isReleasedInOnlyOne = (vessel: Vessel): boolean => {
    const other = findVessel(amended, vessel.name);
    return other !== undefined && !isGone(vessel) && !isGone(other) && inPlay(other) !== inPlay(vessel);
  };
  const releases = names
    .flatMap((name) => dronesAndTorpedoesOf(game, name).filter(isReleasedInOnlyOne))
    .map(({ name }) => name);
  const commands: Command[] = [];
  for (const name of new Set([...names, ...releases])) {
    const now = findVessel(game, name);
    const corrected = findVessel(amended, name);
    if (!now || isGone(now)) return refuse('gone', `${name} is out of the game, so only rewriting can correct it.`);
    if (!corrected || isGone(corrected)) {
      return refuse('gone', `With the right card ${name} is out of the game, so only rewriting can correct it.`);
    }
    if (figuresOf(now) !== figuresOf(corrected)) {
      commands.push({ type: 'overrule', change: setTo(game, now, corrected), reason });
    }
    commands.push(...correctedKeptCard(now, corrected));
  }
  if (commands.length > 0) return ok(commands);
  return refuse('no-change', 'The right card leaves the same position, vector, heading and charge as there are now.');
}
