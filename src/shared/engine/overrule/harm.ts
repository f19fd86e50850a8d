import { done, ok, present, refuse, type Result } from '../../base/core/result';
import { sameJson } from '../../base/core/same-json';
import type { ObjectiveState } from '../../model/game/game';
import type { OverruleOf } from '../../model/game/overrule';
import type { Ruling } from '../../model/game/ruling';
import { fittingsOf, partLabel, rowOf } from '../../model/vessels/figures';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type FittedPart, type Vessel } from '../../model/vessels/vessel';
import { vesselsMeant } from '../turn/conditions';
import { removeFromPlay } from '../turn/damage';
import { detectNewcomers } from '../turn/detection';
import type { GameDraft } from '../turn/draft';
import { unmet } from '../turn/objectives';
import { putIntoPlay, moveCarriedWithShips } from '../turn/open-turn';
import { tellOfLosses } from '../turn/tracks';
import { forgetEverywhere, refreshTracks } from './contacts';

export const restoreFirst = ({ name, status }: Vessel) => refuse('gone', `${name} is ${status}. Restore it first.`);

const alreadyGone = ({ name, status }: Vessel) => refuse('gone', `${name} is already ${status}.`);

const noSuchPart = ({ name, parts }: Vessel) => refuse('not-found', `${name} has only ${parts.length} parts.`);

/** As it was one hit earlier. Armor is always damaged before it is wrecked. */
const unhit = (part: FittedPart): FittedPart => ({
  ...part,
  state: part.state === 'wrecked' && part.armored ? 'damaged' : 'working',
});

function fit(draft: GameDraft, name: string, parts: readonly FittedPart[], charge: number): void {
  draft.change(name, { parts, charge: Math.min(charge, fittingsOf({ parts }, draft.rules).battery) });
}

const harmedThisTurn = (draft: GameDraft, name: string): Vessel | undefined =>
  draft.game.beforeHarm?.find((vessel) => vessel.name === name);

/** A hit that has been taken back is nobody's last hit. */
function takeBackCredit(draft: GameDraft, name: string): void {
  const { parts } = draft.vessel(name);
  const before = harmedThisTurn(draft, name);
  if (parts.every(({ state }) => state === 'working')) draft.change(name, { hitBy: undefined, hitFrom: undefined });
  else if (before && sameJson(before.parts, parts)) {
    draft.change(name, { hitBy: before.hitBy, hitFrom: before.hitFrom });
  }
}

export function destroy(draft: GameDraft, vessel: Vessel): Result<Ruling> {
  if (isGone(vessel)) return alreadyGone(vessel);
  removeFromPlay(draft, vessel.name, 'destroyed', { cause: 'overrule' });
  draft.notify(vessel, { what: 'destroyed' });
  tellOfLosses(draft, [vessel.name]);
  return ok({ type: 'destroy', vessel: vessel.name });
}

export function removeVessel(draft: GameDraft, vessel: Vessel): Result<Ruling> {
  if (isGone(vessel)) return alreadyGone(vessel);
  removeFromPlay(draft, vessel.name, 'lost', { cause: 'overrule' });
  draft.change(vessel.name, { hitBy: undefined, hitFrom: undefined });
  draft.notify(vessel, { what: 'removed' });
  forgetEverywhere(draft, [vessel.name]);
  return ok({ type: 'remove-vessel', vessel: vessel.name });
}

export function setPart(draft: GameDraft, vessel: Vessel, { part: index, state }: OverruleOf<'part'>): Result<Ruling> {
  const { name } = vessel;
  const part = vessel.parts[index];
  if (!part) return noSuchPart(vessel);
  const label = partLabel(vessel.parts, index);
  if (isGone(vessel)) return restoreFirst(vessel);
  if (part.state === state) return refuse('no-change', `${name}'s ${label} is already ${state}.`);
  if (state === 'damaged' && !part.armored) {
    return refuse('not-possible', `${name}'s ${label} has no armor, so it is either working or wrecked.`);
  }
  fit(draft, name, vessel.parts.with(index, { ...part, state }), vessel.charge);
  draft.notify(vessel, { what: 'part', part: part.part, state });
  if (state === 'wrecked' && rowOf(part, draft.rules).core) destroy(draft, vessel);
  return ok({ type: 'part', vessel: name, part: label, state });
}

function retractLoss(draft: GameDraft, name: string): void {
  for (const team of draft.game.teams) {
    const told = team.tracks.find((track) => track.vessel === name && track.destroyed);
    if (!told) continue;
    const tracks = team.tracks.map((track) => (track === told ? { ...track, destroyed: undefined } : track));
    draft.changeTeam(team.name, { tracks });
    draft.tell(team.name, {
      type: 'message',
      from: 'Control',
      text: `Correction: contact ${told.name} was not destroyed.`,
    });
  }
}

function revive(draft: GameDraft, name: string, carried: boolean): void {
  const vessel = draft.vessel(name);
  const before = harmedThisTurn(draft, name);
  const parts = vessel.parts.map((part) =>
    part.state === 'wrecked' && rowOf(part, draft.rules).core ? unhit(part) : part,
  );
  fit(draft, name, parts, vessel.charge);
  draft.change(name, { status: 'carried', unpoweredTurns: 0, card: before?.card });
  takeBackCredit(draft, name);
  if (carried) return;

  putIntoPlay(draft, name);
  if (vessel.lastMove) draft.change(name, { lastMove: vessel.lastMove, reportedEnergy: vessel.reportedEnergy });
  retractLoss(draft, name);
  refreshTracks(draft, name);
  if (!before) detectNewcomers(draft, [name]);
  const { game } = draft;
  const needsItGone = ({ objective }: ObjectiveState): boolean =>
    'destroy' in objective &&
    vesselsMeant(game, { name: objective.destroy, of: objective.of }).some((doomed) => doomed.name === name);
  draft.set({ objectives: game.objectives.map((state) => (needsItGone(state) ? unmet(state) : state)) });
}

function bringAboard(draft: GameDraft, ship: string, names: readonly string[]): Result<void> {
  for (const name of names) {
    const vessel = findVessel(draft.game, name);
    if (vessel?.ship !== ship) return refuse('not-aboard', `${ship} never carried ${name}.`);
    if (isGone(vessel)) revive(draft, vessel.name, true);
  }
  moveCarriedWithShips(draft);
  return done;
}

export function restore(draft: GameDraft, vessel: Vessel, { aboard = [] }: OverruleOf<'restore'>): Result<Ruling> {
  const { name, ship } = vessel;
  if (!isGone(vessel)) return refuse('no-change', `${name} is ${vessel.status}, and needs no restoring.`);
  const carried = ship !== undefined && aboard.includes(name);
  if (carried && !inPlay(draft.vessel(ship))) {
    return refuse('not-possible', `${name} was aboard ${ship}. Restore that first.`);
  }
  if (!carried) revive(draft, name, false);
  const loaded = bringAboard(draft, carried ? ship : name, aboard);
  if (!loaded.ok) return loaded;
  draft.notify(vessel, { what: 'restored' });
  return ok({ type: 'restore', vessel: name, ...(carried && { aboard: ship }) });
}

export function takeBackHits(draft: GameDraft, vessel: Vessel, change: OverruleOf<'hit'>): Result<Ruling> {
  const { name } = vessel;
  let { parts } = vessel;
  for (const index of change.parts) {
    const part = parts[index];
    if (!part) return noSuchPart(vessel);
    if (part.state === 'working') {
      return refuse('no-change', `${name}'s ${partLabel(vessel.parts, index)} is already working.`);
    }
    parts = parts.with(index, unhit(part));
  }
  const struck = change.parts.map((index) => present(parts[index], 'part'));
  const savesCore = struck.some((part) => rowOf(part, draft.rules).core);
  if (isGone(vessel) && !savesCore) {
    return refuse('gone', `${name} is ${vessel.status}, and taking back that hit would not save it.`);
  }
  const lost = change.aboard.filter((carried) => findVessel(draft.game, carried)?.status !== 'carried');
  if (struck.length + lost.length === 0) return refuse('no-change', `There is no hit on ${name} to take back.`);

  // Charge that was lost with a battery this turn comes back, less what shots have taken since.
  const before = harmedThisTurn(draft, name);
  const regained = before && struck.some((part) => rowOf(part, draft.rules).battery);
  const charge = regained ? before.charge - (vessel.spent.battery - before.spent.battery) : 0;
  fit(draft, name, parts, Math.max(vessel.charge, charge));
  if (isGone(vessel)) revive(draft, name, false);
  takeBackCredit(draft, name);
  const loaded = bringAboard(draft, name, lost);
  if (!loaded.ok) return loaded;

  const survives = isGone(vessel);
  const spared = [...new Set(struck.map(({ part }) => part)), ...(survives ? [] : lost)];
  draft.notify(vessel, { what: 'hit-taken-back', spared, survives });
  return ok({ type: 'hit', vessel: name, spared, survives });
}
