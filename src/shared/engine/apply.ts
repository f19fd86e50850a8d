import { didYouMean } from '../base/core/names';
import { done, ok, refuse, type Result } from '../base/core/result';
import type { Applied, Command, CommandOf } from '../model/game/command';
import type { Game } from '../model/game/game';
import { findAudience, findTeam } from '../model/game/look-up';
import { contenders, findSide, sidesOf } from '../model/scenario/scenario';
import { CONTROL } from '../model/team/audience';
import { lastShipLost } from '../model/vessels/fleet';
import { applyOverrule } from './overrule/apply-overrule';
import { award, judge } from './scoring';
import { GameDraft } from './turn/draft';
import { endGame } from './turn/ending';
import { lapseIntents } from './turn/intents';
import { enterFirstCards } from './turn/first-cards';
import { awaitsControl, judgeObjectives } from './turn/objectives';
import { enterOrders } from './turn/orders';
import { passReport } from './turn/reports';
import { resolveTurn } from './turn/resolve';
import { sendMessage, triggerEvent } from './turn/story-events';

function takeOrders(draft: GameDraft, { orders, team }: CommandOf<'orders'>): Result<void> {
  const found = findAudience(draft.game, team ?? CONTROL);
  return found.ok ? enterOrders(draft, orders, found.value) : found;
}

function passMessage(draft: GameDraft, { team, text, from }: CommandOf<'message'>): Result<void> {
  const to = findTeam(draft.game, team);
  if (!to.ok) return to;
  const sender = from === undefined ? undefined : findTeam(draft.game, from);
  if (sender && !sender.ok) return sender;
  if (sender && sender.value.side !== to.value.side) {
    return refuse('not-an-ally', `${sender.value.name} can send messages only to its allies.`);
  }
  if (text.trim() === '') return refuse('empty-message', 'The message is empty.');
  sendMessage(draft, to.value.name, text, sender?.value.name);
  return done;
}

function appointCaptain(draft: GameDraft, { team, bot }: CommandOf<'captain'>): Result<void> {
  const found = findTeam(draft.game, team);
  if (!found.ok) return found;
  draft.changeTeam(found.value.name, { bot });
  return done;
}

function leaveOut(draft: GameDraft, { team }: CommandOf<'leave-out'>): Result<void> {
  const found = findTeam(draft.game, team);
  if (!found.ok) return found;
  const { name, leftOutAfter } = found.value;
  const lost = lastShipLost(draft.game, name);
  if (!lost) return refuse('no-change', `${name} has not lost its last ship.`);
  if (lost.name === leftOutAfter) return refuse('no-change', `${name} has been left out already.`);
  draft.changeTeam(name, { leftOutAfter: lost.name });
  return done;
}

function playOn(draft: GameDraft): Result<void> {
  const { objectives } = draft.game;
  if (!objectives.some(awaitsControl)) return refuse('no-change', 'No objective has been newly met.');
  draft.set({ objectives: objectives.map((state) => (awaitsControl(state) ? { ...state, playedOn: true } : state)) });
  return done;
}

function declareEnd(draft: GameDraft, command: CommandOf<'end'>): Result<void> {
  const { teams } = draft.game;
  const winner = findSide(teams, command.winner ?? '');
  if (command.winner !== undefined && winner === undefined) {
    const hint = didYouMean(command.winner, sidesOf(teams));
    return refuse('not-found', `There is no side called ${command.winner}.${hint}`);
  }
  if (winner !== undefined && !findSide(contenders(teams), winner)) {
    return refuse('not-possible', `${winner} is neutral, and cannot win.`);
  }
  endGame(draft, winner === undefined ? {} : { winner });
  return done;
}

function carryOut(draft: GameDraft, command: Command): Result<void> {
  switch (command.type) {
    case 'orders':
      return takeOrders(draft, command);
    case 'resolve':
      resolveTurn(draft);
      return done;
    case 'overrule':
      return applyOverrule(draft, command.change, command.reason);
    case 'message':
      return passMessage(draft, command);
    case 'report':
      return passReport(draft, command);
    case 'captain':
      return appointCaptain(draft, command);
    case 'leave-out':
      return leaveOut(draft, command);
    case 'play-on':
      return playOn(draft);
    case 'trigger':
      return triggerEvent(draft, command.event);
    case 'award':
      return award(draft, command);
    case 'judge':
      return judge(draft, command);
    case 'judging':
      draft.set({ unjudged: !command.on });
      return done;
    case 'end':
      return declareEnd(draft, command);
  }
}

const AFTER_THE_END: readonly Command['type'][] = ['message', 'award', 'judge', 'judging'];

/** This is the only way to change a game. A refused command changes nothing. Unless it `warns`, it gives no warnings. */
export function apply(game: Game, command: Command, warns = true): Result<Applied> {
  if (game.ending && !AFTER_THE_END.includes(command.type)) {
    return refuse('ended', 'The game has ended. Undo its ending to play on.');
  }
  const draft = new GameDraft(game, warns);
  const result = carryOut(draft, command);
  if (!result.ok) return result;
  if (draft.events.some(({ type }) => type === 'loss')) lapseIntents(draft);
  enterFirstCards(draft);
  if (!draft.game.ending) judgeObjectives(draft, 'open');
  return ok(draft.finish());
}
