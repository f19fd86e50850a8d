import type { z } from 'zod';
import { carryOver, sameJson } from '../../../shared/base/core/carry-over';
import { distinct } from '../../../shared/base/core/lists';
import { pausedRoom } from '../../../shared/control/room/change-room';
import { ROOM_NOTE, withoutMisses, type Room, type Shout } from '../../../shared/control/room/room';
import { shoutOrder } from '../../../shared/control/room/shout-keys';
import type { Game } from '../../../shared/model/game/game';
import type { Step } from '../../../shared/model/game/history';
import { findVessel, vesselsOf } from '../../../shared/model/vessels/fleet';
import type { BoxEntry } from '../../../shared/team/station/act';
import { takenBack } from '../../../shared/team/station/cards';
import { withoutCodes, type StationCode } from '../../../shared/team/station/setup';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { markAnswers } from './answers';
import { changeTurn, turnLeft } from './change-turn';
import { tellChangedCards } from './changed-cards';
import {
  changeWorkspace,
  giveNotice,
  keptShoutOrder,
  roomOf,
  saveRoom,
  stationSetup,
  stepEffects,
  transact,
  withdrawNotices,
  workspaceOf,
} from './notes';
import { differing, roomState, saveRoomState, turnState, workspacesOf } from './room-state';
import type { stepEffectsSchema } from './schemas';
import { workspaceSchema } from './schemas';

// Each step keeps what it changed in the room, so that undo and redo can change it back and forth.

type Effects = z.infer<typeof stepEffectsSchema>;

const teamsIn = (...games: Game[]): string[] => distinct(games.flatMap(({ teams }) => teams.map(({ name }) => name)));

function teamsJoined(before: Game, after: Game): string[] {
  const known = new Set(teamsIn(before));
  return teamsIn(after).filter((team) => !known.has(team));
}

/** A shout has its id, a box its vessel, a proposal its ship and a code its team. Other items are their own slots. */
function slotIn(item: unknown): unknown {
  const { id, vessel, box, code, team } = item as Partial<Shout & BoxEntry & StationCode>;
  return id ?? (vessel && `${box}:${vessel}`) ?? (code && team) ?? JSON.stringify(item);
}

/** A new team inherits nothing from an earlier one of its name, least of all its code. */
function forgetNamesake(file: GameFile, name: string): void {
  changeWorkspace(file, name, ({ turn, noticesGiven }) => workspaceSchema.parse({ turn, noticesGiven }));
  stationSetup.save(file, withoutCodes(stationSetup.read(file), name));
  const room = withoutMisses(roomOf(file), name);
  const others = (teams: readonly string[]) => teams.filter((team) => team !== name);
  const queue = room.queue.filter(({ team }) => team !== name);
  saveRoom(file, { ...room, queue, queried: others(room.queried), handedIn: others(room.handedIn) });
}

/** The order is stored only once the teams have changed so that they would give another. */
function keepShoutOrder(file: GameFile, before: Game): void {
  const [kept, game] = [keptShoutOrder.read(file), file.game()];
  const order = shoutOrder(shoutOrder(kept, before), game);
  if (!sameJson(order, kept.length > 0 ? kept : shoutOrder([], game))) keptShoutOrder.save(file, order);
}

/** A team is no longer in once a card that it handed in has been taken away. */
function markMissing(file: GameFile, before: Game, teams: readonly string[]): void {
  const [game, room] = [file.game(), roomOf(file)];
  const hasLostCard = (team: string) =>
    teams.includes(team) &&
    takenBack(vesselsOf(game, team), workspaceOf(file, team, game.turn)).some((name) => findVessel(before, name)?.card);
  if (room.handedIn.some(hasLostCard)) {
    saveRoom(file, { ...room, handedIn: room.handedIn.filter((team) => !hasLostCard(team)) });
  }
}

/**
 * Runs `work`, which makes at most one step, in a transaction. A step that is one team's own work names the team, and
 * what to tell it if the step is undone.
 */
export function asStep<T>(file: GameFile, work: () => T, ifUndone?: Effects['ifUndone']): T {
  const latest = () => file.history(1).steps[0]?.id;
  return transact(file, () => {
    const [game, earlier] = [file.game(), latest()];
    const teams = ifUndone ? [ifUndone.team] : teamsIn(game);
    const [left, before] = [turnLeft(file, teams), roomState(file, teams)];
    const result = work();
    const step = latest();
    if (step === undefined || step === earlier) return result;
    keepShoutOrder(file, game);
    if (file.game().turn !== game.turn) {
      const notices = changeTurn(file, left, {});
      stepEffects(step).save(file, { before: turnState(left.room, left.workspaces), after: {}, notices });
      return result;
    }
    const joined = teamsJoined(game, file.game());
    const whole = { ...roomState(file, joined), ...before };
    for (const team of joined) forgetNamesake(file, team);
    markMissing(file, game, teams);
    const after = roomState(file, [...teams, ...joined]);
    const notices = ifUndone ? [] : tellChangedCards(file, game);
    const effects = { before: differing(whole, after), after: differing(after, whole), ifUndone, notices };
    if (ifUndone || notices.length > 0 || Object.keys(effects.after).length > 0) stepEffects(step).save(file, effects);
    return result;
  });
}

/** Going back pauses a game that runs itself. Going back from the end breaks a seal, since the truth has been out. */
export function afterGoingBack(file: GameFile, from: Game): void {
  const room = roomOf(file);
  const isBroken = room.seal === 'sealed' && from.ending && !file.game().ending;
  if (room.auto || isBroken) saveRoom(file, { ...pausedRoom(room, Date.now()), ...(isBroken && { seal: 'broken' }) });
}

/** Undoes or redoes a step, and takes the room with it. With `id`, only if that is the step which is next. */
export const moveInHistory = (file: GameFile, way: 'undo' | 'redo', id?: number): Step =>
  transact(file, () => {
    const from = file.game();
    const step = move(file, way, id);
    if (way === 'undo') afterGoingBack(file, from);
    return step;
  });

function move(file: GameFile, way: 'undo' | 'redo', id?: number): Step {
  const game = file.game();
  const left = turnLeft(file, teamsIn(game));
  const step = orRefuse(file[way](id));
  keepShoutOrder(file, game);
  markAnswers(file, step.id, way === 'undo');
  const effects = stepEffects(step.id).read(file);
  const [from, to] = way === 'undo' ? (['after', 'before'] as const) : (['before', 'after'] as const);
  const { turn } = file.game();
  const withdraw = () =>
    effects.notices.forEach((given) => withdrawNotices(file, given.team, (notice) => notice.id === given.id));
  if (turn !== game.turn) {
    // A game of the first release kept no effects, and still has this turn's room if nobody has touched it since.
    const asLeft = effects[to][ROOM_NOTE] ? effects[to] : turnState(roomOf(file), workspacesOf(file, teamsIn(game)));
    const notices = changeTurn(file, left, asLeft);
    withdraw();
    stepEffects(step.id).save(file, { ...effects, [from]: turnState(left.room, left.workspaces), notices });
    return step;
  }
  const teams = teamsIn(game, file.game());
  const now = roomState(file, teams);
  const carried = Object.entries(effects[to]).map(([key, fields]) => [
    key,
    carryOver(effects[from][key] ?? {}, fields, now[key] ?? {}, slotIn),
  ]);
  saveRoomState(file, teams, Object.fromEntries(carried));
  if (way === 'undo') markReturnedShouts(file, left.room);
  markMissing(file, game, teams);
  withdraw();
  const { ifUndone } = effects;
  const notices = way === 'redo' && !ifUndone ? tellChangedCards(file, game) : [];
  if (way === 'undo' && ifUndone) {
    notices.push(giveNotice(file, ifUndone.team, { turn, text: ifUndone.text, retry: ifUndone.retry }));
  }
  // The move the other way takes back just what this one has changed.
  const moved = roomState(file, teams);
  stepEffects(step.id).save(file, {
    ...effects,
    [from]: differing(now, moved),
    [to]: differing(moved, now),
    notices,
  });
  return step;
}

function markReturnedShouts(file: GameFile, earlier: Room): void {
  const room = roomOf(file);
  const isReturned = ({ id }: Shout) => !earlier.queue.some((shout) => shout.id === id);
  if (!room.queue.some(isReturned)) return;
  saveRoom(file, {
    ...room,
    queue: room.queue.map((shout) => (isReturned(shout) ? { ...shout, undone: true } : shout)),
  });
}
