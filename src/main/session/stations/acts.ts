import { distinct } from '../../../shared/base/core/lists';
import { done, refuse, type Result } from '../../../shared/base/core/result';
import { oneLine } from '../../../shared/base/text/tidy';
import { listed } from '../../../shared/base/text/words';
import { addShout } from '../../../shared/control/room/change-room';
import { apply } from '../../../shared/engine/apply';
import type { Command } from '../../../shared/model/game/command';
import type { Declaration } from '../../../shared/model/orders/card';
import type { TeamView } from '../../../shared/model/team/team-view';
import { vesselsOf } from '../../../shared/model/vessels/fleet';
import { ordersFrom } from '../../../shared/team/station/cards';
import { contactReport } from '../../../shared/team/station/contact-report';
import { checkProposal } from '../../../shared/team/station/proposals';
import { STATION_LIMITS, type Act, type ActRequest } from '../../../shared/team/station/protocol';
import { withEntries, type BoxEntry, type Proposal } from '../../../shared/team/station/workspace';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { actKeys, changeWorkspace, messageLog, roomOf, saveRoom, workspaceOf } from '../notes/notes';
import { resolveWaiting } from './self-resolving';
import { isYardOpen, viewOf } from './state';

/** A station resends only its oldest unanswered act, so only the team's latest keys are needed. */
const KEYS_KEPT = 500;

function write(file: GameFile, view: TeamView, entries: readonly BoxEntry[]): Result<void> {
  const stray = entries.find((entry) => !view.vessels.some(({ name }) => name === entry.vessel));
  if (stray) return refuse('no-such-vessel', `${view.team} has no vessel called ${stray.vessel}.`);
  changeWorkspace(file, view.team, (workspace) => ({ entries: withEntries(workspace.entries, entries) }));
  return done;
}

function handIn(file: GameFile, view: TeamView): Result<void> {
  const { team } = view;
  const orders = orRefuse(ordersFrom(view, workspaceOf(file, team).entries));
  if (orders.length > 0) {
    orRefuse(file.run([{ type: 'orders', team, orders }], { summary: `${team} hands in by station` }));
  }
  const carded = vesselsOf(file.game(), team).flatMap(({ name, card }) => (card ? [name] : []));
  changeWorkspace(file, team, () => ({ entries: [], carded, leftUnsent: false }));
  const room = roomOf(file);
  const others = (teams: readonly string[]) => teams.filter((other) => other !== team);
  saveRoom(file, { ...room, handedIn: [...others(room.handedIn), team], queried: others(room.queried) });
  return done;
}

function declare(file: GameFile, { team }: TeamView, declaration: Declaration): Result<void> {
  const shout = { id: crypto.randomUUID(), team, weapon: declaration.type, declaration, source: 'station' } as const;
  const room = orRefuse(addShout(roomOf(file), shout));
  // The shot is tried first, so that the team hears of a refusal at once. Refusals hold no secret.
  orRefuse(apply(file.game(), { type: 'orders', team, orders: [declaration] }));
  saveRoom(file, room);
  return resolveWaiting(file);
}

function send(file: GameFile, view: TeamView, allies: readonly string[], words: string): Result<void> {
  const { team: from, turn } = view;
  const to = distinct(allies);
  const text = oneLine(words);
  if (text === '') return refuse('empty-message', 'The message is empty.');
  if (to.some((team) => !view.allies.includes(team))) {
    return refuse('not-an-ally', `${from} can send messages only to ${listed([...view.allies, 'Control'])}.`);
  }
  const { messagesInTurn } = STATION_LIMITS;
  if (workspaceOf(file, from).sent.filter((sent) => sent.turn === turn).length >= messagesInTurn) {
    return refuse('too-many-messages', `A team sends at most ${messagesInTurn} messages in a turn.`);
  }
  const commands = to.map((team): Command => ({ type: 'message', team, from, text }));
  if (commands.length > 0) orRefuse(file.run(commands, { summary: `Message from ${from} to ${listed(to)}` }));
  changeWorkspace(file, from, ({ sent }) => ({ sent: [...sent, { turn, to, text }].slice(-messagesInTurn) }));
  messageLog.save(file, [...messageLog.read(file), { turn, from, to, text }]);
  return done;
}

function propose(file: GameFile, view: TeamView, { vessel, designs }: Omit<Proposal, 'state'>): Result<void> {
  if (!isYardOpen(file)) return refuse('yard-closed', 'The shipyard is closed.');
  orRefuse(checkProposal(view, vessel, designs));
  changeWorkspace(file, view.team, ({ proposals }) => ({
    proposals: [...proposals.filter((other) => other.vessel !== vessel), { vessel, designs, state: 'waiting' }],
  }));
  return done;
}

function carryOut(file: GameFile, view: TeamView, act: Act): Result<void> {
  if (view.ending && act.type !== 'message') return refuse('ended', 'The game has ended.');
  switch (act.type) {
    case 'write':
      return write(file, view, act.entries);
    case 'hand-in':
      return handIn(file, view);
    case 'declare':
      return declare(file, view, act.declaration);
    case 'message':
      return send(file, view, act.to, act.text);
    case 'report':
      return send(file, view, act.to, orRefuse(contactReport(view, act.contact)));
    case 'propose':
      return propose(file, view, act);
  }
}

/** Does one act for a team, wholly or not at all. It gives back nothing: what came of it reaches the team in its view. */
export function perform(file: GameFile, team: string, { turn, key, act }: ActRequest): Result<void> {
  return file.write(() => {
    const keys = actKeys(team).read(file);
    if (keys.includes(key)) return done;
    const view = viewOf(file.game(), team);
    if (turn !== view.turn && act.type !== 'message') {
      return refuse('stale', `That was for turn ${turn}, but turn ${view.turn} is open, so it was not used.`);
    }
    orRefuse(carryOut(file, view, act));
    actKeys(team).save(file, [...keys, key].slice(-KEYS_KEPT));
    return done;
  });
}
