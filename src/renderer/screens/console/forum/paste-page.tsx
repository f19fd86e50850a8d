import { useRef, useState, type ClipboardEvent } from 'react';
import { refusalIn } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import {
  flaggedLines,
  unreadLines,
  type PastePreview,
  type UnreadLine,
} from '../../../../shared/control/forum/plan-thread';
import { resultText, shoutText } from '../../../../shared/control/forum/plan-words';
import type { ReadLine, ShownPost } from '../../../../shared/control/forum/verdict';
import { readCopiedPage } from '../../../../shared/formats/forum/copied-page';
import type { Game } from '../../../../shared/model/game/game';
import { ask } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { control } from '../../../control/live';
import { Field, SelectField } from '../../../ui/field';
import { CheckField } from '../../../ui/form-fields';
import { RefusalLine } from '../../../ui/refusal-line';
import { Paragraphs } from '../common/paragraphs';
import { OutcomeView } from '../import/outcome-view';
import { useServerPreview } from '../import/use-server-preview';
import { PostView } from './post-view';
import { Receipts } from './receipts';
import { UnreadView } from './unread-view';
import { forumApi, readPaste, setAuthor, setText, usePaste } from './use-paste';

const SWITCHES = [
  { name: 'dice', label: 'Dice order the declarations' },
  { name: 'hold', label: 'Keep them waiting: some teams have yet to post' },
  { name: 'forfeit', label: 'Bare shouts with no details lose their places' },
] as const;

/** Some forums give a post's author as a bare name on a line, which can be told from talk only once it is known. */
function NewAuthor() {
  const [name, setName] = useState('');
  const add = () => {
    setAuthor({ name: name.trim() });
    setName('');
  };
  return (
    <form className="row" onSubmit={add}>
      <input
        className="grow"
        aria-label="A name that starts a post"
        placeholder="Posts run together? Add an author"
        maxLength={80}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <button disabled={name.trim() === ''}>Add</button>
    </form>
  );
}

function Declarations({ preview: { declarations } }: { preview: PastePreview }) {
  if (declarations.length === 0) return null;
  return (
    <section className="outcome" aria-label="Declarations">
      <h3>Declarations, in order</h3>
      <ol>
        {declarations.map((shout, index) => (
          <li key={shout.id}>
            <p>
              <strong>
                {index + 1}. {shout.team}
              </strong>{' '}
              {shoutText(shout)}
            </p>
            <p className={shout.fate === 'resolves' ? 'good' : 'warn'}>{resultText(shout)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

const remedyFor = (flagged: readonly ReadLine[]): string =>
  flagged.some(({ verdict }) => verdict.is === 'flagged' && verdict.refusal.cause === 'no-team')
    ? 'Say which team each post is from.'
    : `Mend or drop ${counted(flagged.length, 'flagged line')}.`;

/** A page's plain text shows what is quoted or struck out as if its author had meant it, so such a page's HTML is read. */
function pastePage(event: ClipboardEvent<HTMLTextAreaElement>): void {
  const { text, hasQuote, hasStrike } = readCopiedPage(event.clipboardData.getData('text/html'));
  if (!hasQuote && !hasStrike) return;
  event.preventDefault();
  const box = event.currentTarget;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
  setText(box.value);
}

/** In a longer thread than this, the posts with nothing to enter or decide are folded away. */
const MOST_POSTS_UNFOLDED = 40;

const isSettled = ({ lines, stranger, edited }: ShownPost): boolean =>
  !stranger && !edited && lines.every(({ mark, verdict, unread }) => !mark || (verdict.is === 'earlier' && !unread));

const hasNewOrders = ({ lines }: ShownPost): boolean =>
  lines.some(({ mark, verdict }) => mark && verdict.is !== 'earlier');

const talkKey = ({ team, number, words }: UnreadLine): string => JSON.stringify([team, number, words]);

export function PastePage({ game }: { game: Game }) {
  const paste = usePaste();
  const { preview: read, current } = useServerPreview(game, paste, readPaste);
  const preview = read?.ok ? read.value : undefined;
  const [refusal, attempt] = useAttempt();
  const [applied, setApplied] = useState<{ told: string[]; senders: (string | undefined)[] }>();
  // Only the lines that were on show are accepted, so a change that brings up others asks again.
  const [accepted, setAccepted] = useState<ReadonlySet<string>>(new Set());
  const [isUnfolded, setUnfolded] = useState(false);
  const pane = useRef<HTMLElement>(null);

  const posts = preview?.posts ?? [];
  const lines = posts.flatMap((post) => post.lines);
  const flagged = preview ? flaggedLines(preview) : [];
  const unread = preview ? unreadLines(preview) : [];
  const talk = unread.every((line) => accepted.has(talkKey(line)));
  const isFolded = (post: ShownPost) => !isUnfolded && posts.length > MOST_POSTS_UNFOLDED && isSettled(post);
  const folded = posts.filter(isFolded).length;
  const withTalk = new Set(unread.map(({ team }) => team));
  const cardsWithoutTalk = preview?.outcome.cards.filter(({ team }) => !withTalk.has(team)) ?? [];
  const taken = lines.filter(({ verdict }) => verdict.is === 'orders' || verdict.is === 'shout').length;

  function show(selector: string) {
    const line = pane.current?.querySelector(selector);
    line?.scrollIntoView({ block: 'center' });
    line?.querySelector('input')?.focus({ preventScroll: true });
  }

  const apply = (fingerprint: string) =>
    attempt(
      () => control.afterCards(() => ask(forumApi.apply.$post({ json: { paste: { ...paste, talk }, fingerprint } }))),
      ({ told }) => {
        setApplied({
          told: told.map(({ team, news }) => `Tell ${team}: ${news.text}`),
          senders: posts.filter(hasNewOrders).map(({ team }) => team),
        });
        setAccepted(new Set());
        pane.current?.scrollTo(0, 0);
        usePaste.setState({ text: '', team: undefined, mends: [], authors: [], forfeit: false });
      },
    );

  return (
    <div className="forum-paste">
      <div className="stack">
        <Field label="A post, or the whole thread, as it comes" className="forum-text">
          <textarea
            autoFocus
            spellCheck={false}
            value={paste.text}
            onPaste={pastePage}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <NewAuthor />
        <SelectField
          label="From"
          none="Whoever each post names"
          names={game.teams.map(({ name }) => [name, `${name} alone`])}
          value={paste.team ?? ''}
          onChange={(team) => usePaste.setState({ team: team || undefined })}
        />
        {SWITCHES.map(({ name, label }) => (
          <CheckField key={name} on={paste[name] ?? false} onChange={(on) => usePaste.setState({ [name]: on })}>
            {label}
          </CheckField>
        ))}
      </div>
      <div className="stack">
        <div className="forum-panes">
          <section ref={pane} className="outcome-pane" aria-label="Preview" tabIndex={0}>
            {applied && paste.text === '' && (
              <>
                <div role="status" className="stack forum-told">
                  <strong className="good">Applied.</strong>
                  <Paragraphs lines={applied.told} />
                </div>
                <Receipts game={game} teams={game.teams.filter(({ name }) => applied.senders.includes(name))} />
              </>
            )}
            {!applied && paste.text === '' && <p className="empty">Nothing is applied until you have seen it here.</p>}
            {folded > 0 && (
              <button className="quiet forum-folded" onClick={() => setUnfolded(true)}>
                Show the {counted(folded, 'post')} with nothing new
              </button>
            )}
            {posts.map(
              (post, index) =>
                isFolded(post) || <PostView key={index} game={game} post={post} warnings={preview?.warnings} />,
            )}
          </section>
          <section className="outcome-pane" aria-label="Outcome" tabIndex={0}>
            {preview && (
              <>
                <Declarations preview={preview} />
                <UnreadView
                  unread={unread}
                  cards={preview.outcome.cards}
                  teams={game.teams}
                  onShow={(line) => show(`[data-line="${line}"]`)}
                />
                <OutcomeView outcome={{ ...preview.outcome, cards: cardsWithoutTalk }} teams={game.teams} />
              </>
            )}
          </section>
        </div>
        <RefusalLine refusal={refusalIn(read) ?? refusal} />
        <div className="row">
          <p role="status" className={`grow ${flagged.length > 0 ? 'danger' : 'muted'}`}>
            {flagged.length > 0
              ? remedyFor(flagged)
              : `${counted(taken, 'line')} to enter${talk ? '' : ', once you have looked over the unread lines'}.`}
          </p>
          {flagged.length > 0 && <button onClick={() => show('[data-verdict="flagged"]')}>Go to the first</button>}
          {unread.length > 0 && (
            <button disabled={talk || !current} onClick={() => setAccepted(new Set(unread.map(talkKey)))}>
              {talk ? 'Accepted' : 'Accept'} {counted(unread.length, 'unread line')} as talk
            </button>
          )}
          <button
            className="primary"
            disabled={
              !current || flagged.length > 0 || !talk || lines.length + (preview?.declarations.length ?? 0) === 0
            }
            onClick={() => preview && apply(preview.fingerprint)}
          >
            Apply to turn {game.turn}
          </button>
        </div>
      </div>
    </div>
  );
}
