import type { Game } from '../../model/game/game';
import { printedRange } from '../../base/space/direction';
import { energyToReach } from '../../engine/turn/laser';
import { fittingsOf } from '../../model/vessels/figures';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type Vessel } from '../../model/vessels/vessel';
import type { OwnVessel, TeamView } from '../../model/team/team-view';

export interface Weapon {
  readonly type: 'fire' | 'detonate';
  readonly vessel: OwnVessel;
}

/** What a team could declare with now: vessels with a laser ready, then its released torpedoes. */
export function weaponsOf(view: TeamView): Weapon[] {
  const able = view.vessels.filter(({ commanded }) => commanded);
  return [
    ...able.filter(({ lasersReady }) => lasersReady > 0).map((vessel) => ({ type: 'fire' as const, vessel })),
    ...able
      .filter((vessel) => fittingsOf(vessel, view.rules).warhead)
      .map((vessel) => ({ type: 'detonate' as const, vessel })),
  ];
}

/** What a team could have declared with as the turn opened, and has since lost or used up. */
export function weaponsLost(game: Game, team: string): string[] {
  return (game.beforeHarm ?? []).flatMap((before) => {
    const now = findVessel(game, before.name);
    if (!now || before.team !== team || !inPlay(before)) return [];
    const { lasers, warhead } = fittingsOf(before, game.rules);
    if (isGone(now)) return lasers.length > 0 || warhead ? now.name : [];
    return fittingsOf(now, game.rules).lasers.length < lasers.length ? `a laser of ${now.name}` : [];
  });
}

export interface Target {
  /** The team's name for it. */
  readonly name: string;
  readonly relation: 'contact' | 'ally' | 'own';
  readonly range: number;
  /** The least energy that reaches, unless none does. */
  readonly needs?: number;
}

/** Contacts nearest first, and then the team's own vessels within reach. */
export function targetsOf(view: TeamView, shooter: OwnVessel): Target[] {
  const target = (name: string, relation: Target['relation'], range: number): Target => {
    const needs = energyToReach(range, view.rules);
    return { name, relation, range, ...(needs.ok && { needs: needs.value }) };
  };
  const nearestFirst = (targets: Target[]) => targets.sort((a, b) => a.range - b.range);
  const contacts = view.contacts.flatMap(({ name, ally, sightings }) =>
    sightings
      .filter(({ from }) => from === shooter.name)
      .map(({ range }) => target(name, ally ? 'ally' : 'contact', range)),
  );
  const own = view.vessels
    .filter((vessel) => inPlay(vessel) && vessel.name !== shooter.name)
    .map(({ name, position }) => target(name, 'own', printedRange(shooter.position, position)));
  return [...nearestFirst(contacts), ...nearestFirst(own.filter(({ needs }) => needs !== undefined))];
}

export interface Shell {
  readonly within: number;
  readonly effect: string;
  readonly vessels: readonly { readonly vessel: Vessel; readonly range: number }[];
}

/** Who a detonation would strike, detected or not. For Control's eyes alone. */
export function blastShells(game: Game, torpedo: Pick<Vessel, 'name' | 'position'>): Shell[] {
  const { destroyRange, heavyRange, heavyChance, lightRange, lightChance } = game.rules.blast;
  const near = game.vessels
    .filter((vessel) => inPlay(vessel) && vessel.name !== torpedo.name)
    .map((vessel) => ({ vessel, range: printedRange(torpedo.position, vessel.position) }))
    .sort((a, b) => a.range - b.range);
  const shell = (beyond: number, within: number, effect: string): Shell => ({
    within,
    effect,
    vessels: near.filter(({ range }) => range > beyond && range <= within),
  });
  return [
    shell(-1, destroyRange, 'destroyed'),
    shell(destroyRange, heavyRange, `${heavyChance}% a part`),
    shell(heavyRange, lightRange, `${lightChance}% if unarmored`),
  ];
}
