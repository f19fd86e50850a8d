import type { Paste } from '../../shared/control/forum/plan-thread';
import { cardConflicts, type ShownCard } from '../../shared/control/orders/conflicts';
import type { GivenCommands } from '../../shared/control/referee/close-turn';
import type { RefereeInput } from '../../shared/control/referee/referee';
import type { AutoChange, RoomChange } from '../../shared/control/room/change-schema';
import { projectionOf } from '../../shared/control/room/projection';
import { newRoom, ROOM_NOTE, type Room } from '../../shared/control/room/room';
import { isSealed } from '../../shared/model/room/public-room';
import { checkGameSize, newGame } from '../../shared/engine/turn/new-game';
import { refuseConflicts } from '../../shared/formats/orders/conflicts';
import type { Command } from '../../shared/model/game/command';
import type { Game, Team } from '../../shared/model/game/game';
import type { Outcome } from '../../shared/model/game/history';
import { findAudience, findTeam, wrongTurn } from '../../shared/model/game/look-up';
import type { Scenario } from '../../shared/model/scenario/scenario';
import type { Audience } from '../../shared/model/team/audience';
import type { TeamView } from '../../shared/model/team/team-view';
import { draftLine } from '../../shared/team/captains/drafts';
import type { PrintScope } from '../../shared/team/sheet/printing';
import type { SheetOptions } from '../../shared/team/sheet/sheets-of';
import type { Milestone } from '../../shared/team/station/bulletin';
import { SETUP_NOTE, type StationSetup } from '../../shared/team/station/setup';
import { backUp, checkIfFoundDamaged, type Verify } from '../store/backups';
import { checkGame } from '../store/check';
import { GameFile, type StepOptions } from '../store/game-file';
import { answerTo } from '../store/keys';
import type { Past } from '../store/past';
import { randomSecret } from '../system/control-codes';
import { spareMemoryFor } from '../system/memory';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import {
  amend,
  amendmentReport,
  correctedGameIn,
  type AmendOptions,
  type AmendWay,
  type ReadCorrections,
} from './amend';
import { chosenTeams, viewsOf } from './chosen-views';
import { evidenceIn } from './evidence';
import { formsOf, rememberImport, type ReadImport } from './form-imports';
import { matchIn, notesForControl, posted, printLog, roomOf } from './notes/notes';
import { once } from './notes/once';
import { noteHandedOut, sheetsToHand, type SheetVersion } from './notes/print-log';
import { overruleIn, type WrittenOverrule } from './overrule';
import { captainsFor, followStep, giveReferee, passTime, runAsOneStep } from './referee/rulings';
import { Stations } from './stations/stations';

interface RunOptions extends StepOptions, Pick<GivenCommands, 'leaveOut'> {
  /** The sender makes this up, so that what is sent twice acts once. */
  readonly key?: string;
  readonly replaces?: readonly ShownCard[];
}

/** A game's whole history, and whose knowledge of it is wanted. */
export interface GameRecord {
  readonly past: Past;
  readonly now: Game;
  readonly audience: Audience;
}

/**
 * One open game, and everything that can be done to it. Each change is one transaction. A refusal is thrown as a
 * `RefusalError`, which the command line prints and the server sends, and then nothing has changed.
 */
export class GameSession {
  readonly path: string;
  readonly stations: Stations;

  private constructor(private readonly file: GameFile) {
    this.path = file.path;
    this.stations = new Stations(file);
  }

  static open(path: string): GameSession {
    const file = GameFile.open(path);
    try {
      spareMemoryFor(file.game());
      checkIfFoundDamaged(file);
    } catch (error) {
      file.close();
      throw error;
    }
    return new GameSession(file);
  }

  /** With no seed given, here or in the scenario, the dice get 128 random bits. */
  static start(
    path: string,
    scenario: Scenario,
    seed = scenario.seed ?? randomSecret(),
    sealed = false,
    setup?: StationSetup,
  ): GameSession {
    orRefuse(checkGameSize(scenario));
    const notes = {
      ...(sealed && { [ROOM_NOTE]: { ...newRoom(1), seal: 'sealed' } }),
      ...(setup && { [SETUP_NOTE]: setup }),
    };
    return new GameSession(GameFile.create(path, newGame(scenario, seed), notes));
  }

  // The file
  readonly close = () => this.file.close();
  readonly check = () => checkGame(this.file);
  readonly backUp = (verify?: Verify) => backUp(this.file, verify);
  readonly copyTo = (path: string) => this.file.copyTo(path);
  readonly isGone = () => this.file.isGone();
  readonly onCommit = (listener: (version: string) => void) => this.file.onCommit(listener);
  readonly version = () => this.file.version();

  // The game and its history
  readonly game = () => this.file.game();
  readonly gameAt = (turn: number) => this.file.gameAt(turn);
  readonly gameAtResolve = (turn: number) => this.file.gameAtResolve(turn);
  readonly gameOn = (turn?: number) => this.file.gameOn(turn);
  readonly gameAsCorrected = (turn: number) => correctedGameIn(this.file, turn);
  readonly events = (from: number, to: number) => this.file.events(from, to);
  readonly history = (limit?: number) => this.file.history(limit);
  readonly lastStep = () => this.file.lastStep();
  readonly team = (name: string) => orRefuse(findTeam(this.game(), name));
  readonly evidence = (turn?: number) => evidenceIn(this.file, turn);

  record(audience: Audience): GameRecord {
    const now = this.game();
    return { audience: orRefuse(findAudience(now, audience)), past: this.file.past(), now };
  }

  /** What these teams' captains would do now: their cards, then their declarations. */
  drafts(teams: readonly Team[]) {
    const [game, captains] = [this.game(), captainsFor(this.file)];
    const drafted = [...captains.cards(game, teams), ...captains.declarations(game, teams)];
    return drafted.map(draftLine);
  }

  // Steps, each of which one undo takes back
  /** With `replaces`, orders are refused if they would replace a part of a card that their typist has not seen. */
  run(commands: readonly Command[], { replaces = [], key, ...options }: RunOptions = {}): Outcome {
    const work = () => {
      const before = this.game();
      const outcome = runAsOneStep(this.file, { commands, ...options });
      orRefuse(refuseConflicts(cardConflicts(before, this.game(), replaces)));
      return outcome;
    };
    return once(this.file, 'step', key, work, { isFinal: ({ cause }) => cause === 'conflict', unless: replaces });
  }

  /** Makes a step unless its key has already made one. */
  private readonly once = <T extends Outcome | undefined>(key: string | undefined, makeStep: () => T) =>
    once(this.file, 'step', key, makeStep);
  readonly undo = (id?: number) => followStep(this.file, 'undo', () => ({ step: this.file.undo(id) })).step;
  readonly redo = (id?: number) => followStep(this.file, 'redo', () => ({ step: this.file.redo(id) })).step;

  /** Refuses every later request with this key. If the key has already made a step, it gives that step's outcome. */
  withdraw(key: string): Outcome {
    return once(this.file, 'step', key, () => throwRefusal('withdrawn', 'That was given up.'), { isFinal: () => true });
  }

  /** Undoes the last Resolve and all that followed it, if `turn` is open. A sealed game's host sees no smaller step. */
  undoResolve(turn: number): void {
    this.file.write(() => {
      if (this.game().turn !== turn) orRefuse(wrongTurn(turn, this.game().turn));
      if (turn === 1) throwRefusal('nothing-to-undo', 'No turn has been resolved yet.');
      while (this.game().turn >= turn) this.undo();
    });
  }

  readonly overrule = (written: WrittenOverrule, { key, turn }: RunOptions = {}) =>
    this.once(key, () => runAsOneStep(this.file, { ...overruleIn(this.file, written), turn }));
  readonly previewAmendment = (turn: number, read: ReadCorrections) => amendmentReport(this.file, turn, read);
  readonly amend = (turn: number, read: ReadCorrections, how: AmendWay, options?: AmendOptions) =>
    amend(this.file, turn, read, how, options);
  readonly answerTo = (key: string) => answerTo(this.file.db, 'step', key);

  readonly forms = () => formsOf(this.file);

  /** Enters a file's orders as one step, if it has any, and remembers the rows of a form. */
  enterImport(read: ReadImport, key?: string): Outcome | undefined {
    const { orders, team, turn } = read;
    if (orders.length === 0) return void this.file.write(() => rememberImport(this.file, read, undefined));
    const enter = () => {
      const outcome = runAsOneStep(this.file, { commands: [{ type: 'orders', orders, team }], turn, handsIn: true });
      rememberImport(this.file, read, outcome);
      return outcome;
    };
    return this.once(key, enter);
  }

  // The readers of posts are loaded late, since most commands never need them.
  readonly unreadInPosts = async () => (await import('./forum')).unreadInPosts(this.file);
  readonly previewPaste = async (paste: Paste) => (await import('./forum')).previewPaste(this.file, paste);
  readonly applyPaste = async (paste: Paste, seen: string) =>
    (await import('./forum')).applyPaste(this.file, paste, seen);

  // The room
  readonly room = () => roomOf(this.file);
  readonly notes = () => this.file.read(() => notesForControl(this.file));
  readonly match = () => matchIn(this.file);
  readonly give = (input: RefereeInput, key?: string) => this.once(key, () => giveReferee(this.file, input));
  readonly passTime = (served: 'throughout' | 'again') => passTime(this.file, served);

  changeRoom(turn: number, change: RoomChange, key?: string): Room {
    const work = () => void giveReferee(this.file, { type: 'room', turn, change });
    once(this.file, 'room', key, work, { isFinal: ({ cause }) => cause === 'weapons-held' });
    return this.room();
  }

  // A game with no referee
  readonly projection = () => this.file.read(() => projectionOf(this.game(), this.room(), Date.now()));
  readonly changeAuto = (change: AutoChange) => void this.give({ type: 'room', change: { type: 'auto', ...change } });
  readonly isSealed = () => isSealed(this.game(), this.room());
  readonly lastPosted = () => posted.read(this.file).last;
  readonly notePosted = ({ event, turn }: Milestone) => posted.save(this.file, { last: { event, turn } });

  // Sheets
  views(scope: PrintScope): Iterable<TeamView> {
    const game = this.gameOn(scope.turn);
    return viewsOf(game, chosenTeams(game, scope));
  }

  readonly sheets = (view: TeamView, options: SheetOptions) => sheetsToHand(this.file, view, options);
  readonly printLog = (turn: number) => printLog(turn).read(this.file);
  readonly noteHandedOut = (sheets: readonly SheetVersion[], why: 'printed' | 'saved') =>
    this.file.write(() => noteHandedOut(this.file, sheets, why));
}
