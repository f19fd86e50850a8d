import { expect, onTestFinished, test } from 'vitest';
import { applyPaste, previewPaste, unreadInPosts } from '../../../src/main/session/forum';
import { GameSession } from '../../../src/main/session/game-session';
import { roomOf } from '../../../src/main/session/notes/notes';
import { giveReferee } from '../../../src/main/session/referee/rulings';
import { GameFile } from '../../../src/main/store/game-file';
import type { Paste } from '../../../src/shared/control/forum/plan-thread';
import { verdictDetail } from '../../../src/shared/control/forum/plan-words';
import { receiptText } from '../../../src/shared/team/sheet/receipt';
import { viewFor } from '../../../src/shared/view/view-for';
import { cli } from '../../support/cli';
import { fileOf, savedGame } from '../../support/game-files';
import { gameFrom, must, play, resolve, vesselIn } from '../../support/games';
import { SKIRMISH } from '../../support/stations';
import { ORDERS_GAME } from '../../support/written-orders';

const authors = [
  { name: 'alice', team: 'Blue' },
  { name: 'bob', team: 'Red' },
];

function forumGame(seed?: string) {
  const file = GameFile.open(savedGame(gameFrom(SKIRMISH, seed)));
  onTestFinished(() => file.close());
  return {
    file,
    paste: (text: string, more: Partial<Paste> = {}) => applyPaste(file, { text, authors, ...more }),
    shooters: () =>
      file.events(1, 9).flatMap((event) => (event.type === 'shot' || event.type === 'void' ? [event.vessel] : [])),
    burnOf: (name: string) => vesselIn(file.game(), name).card?.thrust?.burn,
  };
}

const post = (author: string, time: string, words: string) => `${author} — Today at ${time}\n${words}\n`;
const BLUE_FIRES = post('alice', '10:05', 'Valiant: FIRE LASER! Alpha');
const RED_FIRES = post('bob', '10:10', 'Marauder: FIRE LASER! Alpha');

test('a preview changes nothing, and applying it is one step', () => {
  const { file, shooters, burnOf } = forumGame();
  const paste = { authors, text: post('bob', '10:00', 'Marauder: burn 9') + BLUE_FIRES + RED_FIRES };
  const preview = previewPaste(file, paste);
  expect(preview.warnings).toMatchObject([{ line: 2, vessel: 'Marauder' }]);
  expect([file.history().steps, file.noteKeys('').length]).toEqual([[], 0]);
  must(applyPaste(file, paste, preview.fingerprint));
  expect([shooters(), burnOf('Marauder'), file.history().steps.length]).toEqual([['Valiant', 'Marauder'], 9, 1]);
});

test('a line that the rules refuse is flagged, and nothing goes in until it is mended or dropped', () => {
  const { file, paste, burnOf } = forumGame();
  const text = post('alice', '10:00', 'Valiant: burn 1\nValiant T1: DETONATE!');
  expect(paste(text)).toMatchObject({
    refusal: { place: 'line 3', message: expect.stringContaining('still carried') },
  });
  expect([file.history().steps, file.noteKeys('').length]).toEqual([[], 0]);
  must(paste(text, { mends: [{ line: 3 }] }));
  expect(burnOf('Valiant')).toBe(1);
  expect(paste(text)).toEqual({ ok: true, value: undefined });
});

test('what was previewed is not applied once the turn has moved on', () => {
  const { file } = forumGame();
  const paste = { team: 'blue', text: 'Valiant: burn 1' };
  const { fingerprint } = previewPaste(file, paste);
  file.run([{ type: 'resolve' }]);
  expect(applyPaste(file, paste, fingerprint)).toMatchObject({ refusal: { cause: 'stale' } });
});

test('pasting the thread again, that day or the next turn, enters only what is new', () => {
  const { file, paste, shooters, burnOf } = forumGame();
  const monday = post('alice', '10:00', 'Valiant: burn 1') + BLUE_FIRES;
  must(paste(monday));
  must(paste(monday + RED_FIRES, { authors: [] }));
  expect(shooters()).toEqual(['Valiant', 'Marauder']);
  file.run([{ type: 'resolve' }]);
  must(
    paste((monday + RED_FIRES).replaceAll('Today', 'Yesterday') + post('alice', '18:30', 'Valiant: FIRE LASER! Alpha')),
  );
  expect([shooters(), burnOf('Valiant')]).toEqual([['Valiant', 'Marauder', 'Valiant'], undefined]);
});

test('an edited post has its cards read again, but not its shot', () => {
  const { paste, shooters, burnOf } = forumGame();
  must(paste(post('alice', '10:00', 'Valiant: burn 1\nValiant: FIRE LASER! Alpha')));
  must(paste(post('alice', '10:00', 'Valiant: burn 2\nValiant: FIRE LASER! Alpha\nEdit: faster'), { talk: true }));
  expect([shooters(), burnOf('Valiant')]).toEqual([['Valiant'], 2]);
});

test("a private message that repeats last turn's word for word is a new order", () => {
  const { file, paste, burnOf } = forumGame();
  must(paste('Valiant: burn 1', { team: 'Blue' }));
  file.run([{ type: 'resolve' }]);
  must(paste('Valiant: burn 1', { team: 'Blue' }));
  expect(burnOf('Valiant')).toBe(1);
});

test('a bare shout holds its place until its details come privately, also after an undo', () => {
  const { file, paste, shooters } = forumGame();
  const thread = post('bob', '10:00', '**FIRE LASER!** (details by PM)') + BLUE_FIRES;
  for (let attempt = 0; attempt < 2; attempt++) {
    must(paste(thread));
    must(paste(thread));
    expect([shooters(), roomOf(file).queue.map(({ team }) => team)]).toEqual([[], ['Red', 'Blue']]);
    must(paste('Marauder: FIRE LASER! Alpha 4', { team: 'Red' }));
    expect([shooters(), roomOf(file).queue]).toEqual([['Marauder', 'Valiant'], []]);
    file.undo();
  }
});

test('shots go by turns, so that posting first earns only the first shot', () => {
  const { paste, shooters } = forumGame();
  const { declarations } = previewPaste(forumGame().file, { authors, text: BLUE_FIRES + BLUE_FIRES + RED_FIRES });
  expect(declarations.map(({ team }) => team)).toEqual(['Blue', 'Red', 'Blue']);
  must(paste(RED_FIRES + BLUE_FIRES));
  expect(shooters()).toEqual(['Marauder', 'Valiant']);
});

test("a captain answers each shot of a post, and a game that runs itself by dice keeps a post's shots for the draw", () => {
  const volley = post('alice', '10:05', 'Valiant: FIRE LASER! Alpha\nValiant: FIRE LASER! Alpha');
  const { file, paste, shooters } = forumGame('answers');
  giveReferee(file, { type: 'commands', commands: [{ type: 'captain', team: 'Red', bot: 'hunter' }] });
  paste(volley);
  expect([shooters().slice(0, 3), roomOf(file).queue]).toEqual([['Valiant', 'Marauder', 'Valiant'], []]);

  const hosted = forumGame();
  giveReferee(hosted.file, { type: 'room', change: { type: 'auto', to: 'on' } });
  hosted.paste(volley);
  expect([hosted.shooters(), roomOf(hosted.file).queue.length]).toEqual([[], 2]);
});

test("talk is accepted once, stands on its own team's receipt for that turn, and follows an edit and an undo", () => {
  const { file, paste } = forumGame();
  const unread = () => unreadInPosts(file).flatMap(({ team, unread }) => unread.map((words) => `${team}: ${words}`));
  const thread = (words: string) =>
    post('alice', '10:00', `Valiant: burn 1\n${words}`) + post('bob', '10:05', 'Get well');
  expect(paste(thread('Scrub that'))).toMatchObject({ refusal: { cause: 'unread', place: 'line 3' } });
  must(paste(thread('Scrub that'), { talk: true }));
  must(paste(thread('Scrub that')));
  expect(unread()).toEqual(['Blue: Scrub that', 'Red: Get well']);
  must(paste(thread('Scna 2'), { mends: [{ line: 3 }] }));
  expect(unread()).toEqual(['Blue: Scna 2', 'Red: Get well']);
  file.run([{ type: 'resolve' }]);
  must(paste(thread('Scna 2') + post('bob', '18:00', 'Marauder: scan 1')));
  expect(unread()).toEqual([]);
  for (let step = 0; step < 3; step++) file.undo();
  expect(unread()).toEqual(['Blue: Scrub that', 'Red: Get well']);
});

test("a receipt quotes nothing that may be another team's", () => {
  const { file, paste } = forumGame();
  const text = post('alice', '10:00', 'Valiant: burn 1\nbob says:\nThey will never see it coming\nMarauder: burn 2');
  must(paste(text, { talk: true, mends: [{ line: 3 }, { line: 5 }] }));
  expect(unreadInPosts(file).flatMap(({ unread }) => unread)).toEqual([]);
});

test('without --talk an unread line stops the thread command, and with it the receipts quote the line', async () => {
  const { file, burnOf } = forumGame();
  const input = 'Valiant: burn 1\nScrub that.';
  const thread = (...flags: string[]) =>
    cli(['thread', file.path, '-', '--team', 'Blue', '--yes', ...flags], { input });
  expect(await thread()).toMatchObject({ status: 1, stderr: expect.stringContaining('line 2: "Scrub that."') });
  expect(burnOf('Valiant')).toBeUndefined();
  expect(await thread('--talk')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('You wrote: “Scrub that.”'),
  });
  expect((await cli(['receipts', file.path])).stdout).toMatch(
    /^Receipt for Blue.*Scrub that.*Receipt for Red(?!.*Scrub)/s,
  );
});

test('a shout whose details never come can be made to give up its place', () => {
  const { file, paste, shooters } = forumGame();
  must(paste(post('bob', '10:00', 'DETONATE!') + BLUE_FIRES));
  must(paste('', { forfeit: true }));
  expect([shooters(), roomOf(file).queue]).toEqual([['Valiant'], []]);
});

test('by dice, who posted first makes no difference, and either team may win', () => {
  const firsts = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const [together, apart] = [forumGame(seed), forumGame(seed)];
    must(together.paste(BLUE_FIRES + RED_FIRES, { dice: true }));
    must(apart.paste(RED_FIRES, { dice: true, hold: true }));
    expect(apart.shooters()).toEqual([]);
    must(apart.paste(BLUE_FIRES, { dice: true }));
    expect(apart.shooters()).toEqual(together.shooters());
    return together.shooters()[0];
  });
  expect(new Set(firsts)).toEqual(new Set(['Valiant', 'Marauder']));
});

test('the thread command previews, refuses a flagged line with its place, and applies a mended one', async () => {
  const { file, burnOf } = forumGame();
  const input = post('carol', '10:00', 'Hello!\nValient: burn 1\nValiant: scan 7');
  const thread = (...flags: string[]) => cli(['thread', file.path, '-', '--author', 'carol=blue', ...flags], { input });

  const preview = await thread();
  expect(preview.status).toBe(0);
  expect(preview.stdout).toMatch(
    /carol \(Blue\)\n +2 +ignored +Hello!\n +3 +FLAGGED +Valient: burn 1\n.*Did you mean Valiant\?/,
  );
  expect(await thread('--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('standard input, line 3: '),
  });
  expect(await thread('--drop', '9')).toMatchObject({ status: 1 });
  expect(await thread('--mend', 'three')).toMatchObject({ status: 2 });
  expect(burnOf('Valiant')).toBeUndefined();
  expect(await thread('--mend', '3=Valiant: burn 1', '--drop', '4', '--yes')).toMatchObject({ status: 0 });
  expect(burnOf('Valiant')).toBe(1);
});

test('an edit replaces a shot that still waits, and counts as new again after an undo', async () => {
  const { file, shooters, burnOf } = forumGame();
  const session = GameSession.open(file.path);
  onTestFinished(() => session.close());
  const paste = async (words: string, hold = false) => {
    const given = { text: post('alice', '10:00', words), authors, hold };
    must(await session.applyPaste(given, (await session.previewPaste(given)).fingerprint));
  };
  await paste('Valiant: burn 1, fire at Alpha with 4', true);
  for (let attempt = 0; attempt < 2; attempt++) {
    await paste('Valiant: scan 1, fire at Alpha with 5');
    expect([shooters(), burnOf('Valiant'), session.room().queue]).toEqual([['Valiant'], undefined, []]);
    session.undo();
  }
});

test('a saved mail is decoded, and the command names each mend and gives a receipt', async () => {
  const { file, burnOf } = forumGame();
  const mail = (body: string) =>
    `From: =?UTF-8?Q?Zo=C3=AB?= <z@example.org>\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n${body}\n`;
  const thread = (body: string) =>
    cli(['thread', file.path, '-', '--author', 'Zoë=Blue', '--yes'], { input: mail(body) });
  expect((await thread('Valiant: brun 1')).stdout).toContain("--mend '3=Valiant: burn 1'");
  const { stdout } = await thread('Valiant: heading 20=C2=B0, bu=\nrn 1');
  expect(stdout).toMatch(/Blue, Valiant: heading 20, burn 1 \(new card\).*Red: no cards at all.*Receipt for Blue/s);
  expect(burnOf('Valiant')).toBe(1);
  expect((await cli(['receipts', file.path, '--team', 'blue', '--format', 'bbcode'])).stdout).toContain(
    '[b]Receipt for Blue',
  );
});

test("a form's rows are entered once, and again after an undo", async () => {
  const { file, burnOf } = forumGame();
  const input = 'Timestamp,Vessel,Burn\n1/5/2026 10:02:11,Valiant,1\n';
  await cli(['orders', file.path, '-'], { input });
  file.undo();
  await cli(['orders', file.path, '-'], { input });
  expect(burnOf('Valiant')).toBe(1);
  file.run([{ type: 'resolve' }]);
  await cli(['orders', file.path, '-'], { input: `${input}1/8/2026 09:00:00,Marauder,2\n` });
  expect([burnOf('Valiant'), burnOf('Marauder')]).toEqual([undefined, 2]);
});

test('what a later line replaces is shown beside it, and kept for the receipt', () => {
  const { file, paste } = forumGame();
  must(paste(post('alice', '10:00', 'Valiant: left 30, burn 1')));
  const text = post('alice', '10:05', 'Valiant: burn 2.2\nValiant: no release\nValiant: maintain heading');
  expect(
    previewPaste(file, { text, authors }).posts[0]?.lines.flatMap(({ verdict }) => verdictDetail(verdict)),
  ).toEqual([
    'Valiant: burn 2.2',
    'This replaces "Valiant: burn 1".',
    'Valiant: no release',
    'Valiant: no turn',
    'This replaces "Valiant: left 30".',
  ]);
  must(paste(text));
  must(paste(text));
  const { unread, replaced } = unreadInPosts(file)[0] ?? {};
  const receipt = receiptText(viewFor(file.game(), 'Blue'), 'text', unread, replaced);
  expect(receipt).toContain('You had: “Valiant: burn 1”\n  You had: “Valiant: left 30”');
  expect(paste(post('alice', '10:09', receipt))).toEqual({ ok: true, value: undefined });
});

test('a line behind > is quoted if a post above has it, and otherwise unread until Control uses it', () => {
  const { file, paste, burnOf } = forumGame();
  const text = post('bob', '10:00', 'See you **soon**') + post('alice', '10:05', '> See you soon\n> Valiant: burn 1');
  const verdicts = previewPaste(file, { text, authors }).posts[1]?.lines.map(({ verdict }) => verdict.is);
  expect(verdicts).toEqual(['header', 'quoted', 'unread']);
  must(paste(text, { talk: true, mends: [{ line: 5, text: '> Valiant: burn 1' }] }));
  expect(burnOf('Valiant')).toBe(1);
});

test('the preview warns of a blast that reaches its own side', () => {
  const file = fileOf(resolve(play(ORDERS_GAME, 'Valiant: release T2')));
  onTestFinished(() => file.close());
  expect(previewPaste(file, { text: 'Valiant T2: DETONATE!', team: 'Blue' }).warnings).toEqual([
    { line: 1, vessel: 'Valiant T2', message: 'Its blast reaches ships of its own side: Valiant at 0k.' },
  ]);
});
