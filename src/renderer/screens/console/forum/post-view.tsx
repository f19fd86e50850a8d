import { memo, useState } from 'react';
import type { PastePreview } from '../../../../shared/control/forum/plan-thread';
import { VERDICT_LABELS, verdictDetail } from '../../../../shared/control/forum/plan-words';
import type { ReadLine, ShownPost, Verdict } from '../../../../shared/control/forum/verdict';
import type { Game } from '../../../../shared/model/game/game';
import { Choose } from '../../../ui/choose';
import { RewordingButtons } from '../../../ui/rewording-buttons';
import { Paragraphs, Warnings } from '../common/paragraphs';
import { setAuthor, setMend } from './use-paste';

const TONES: Partial<Record<Verdict['is'], string>> = {
  orders: 'good',
  shout: 'warn',
  unread: 'warn',
  flagged: 'danger',
};

function MendForm({ line: { number, text, mended }, onDone }: { line: ReadLine; onDone: () => void }) {
  const [typed, setTyped] = useState(mended ?? text);
  const use = () => {
    setMend(number, { line: number, text: typed });
    onDone();
  };
  return (
    <form className="row" onSubmit={use}>
      <input
        className="grow"
        aria-label={`Line ${number}`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button>Use</button>
    </form>
  );
}

function LineRow({ line, mendable }: { line: ReadLine; mendable: boolean }) {
  const { number, text, mended, verdict, unread } = line;
  const [mending, setMending] = useState(false);
  const isOwn = mendable && !['quoted', 'struck'].includes(verdict.is);
  const isLive = verdict.is in TONES;
  const details = verdictDetail(verdict).filter((detail) => detail !== (mended ?? text));
  const changed = mended !== undefined || verdict.is === 'dropped';
  return (
    <li className="forum-line" data-verdict={verdict.is} data-line={number}>
      <span className="num muted">{number}</span>
      <span>
        <span className={`badge ${TONES[verdict.is] ?? ''}`}>{VERDICT_LABELS[verdict.is]}</span>
      </span>
      <div className="forum-words">
        {isOwn && (mending || verdict.is === 'flagged') ? (
          <MendForm key={mended} line={line} onDone={() => setMending(false)} />
        ) : (
          <p className={isLive ? '' : 'muted'}>{mended ?? text}</p>
        )}
        {mended !== undefined && mended !== text && <p className="muted">Posted as: {text}</p>}
        {unread && verdict.is !== 'unread' && <p className="warn">Unread: {unread}</p>}
        <Paragraphs className={TONES[verdict.is] ?? 'muted'} lines={details} />
        {isOwn && verdict.is === 'flagged' && verdict.refusal.rewordings && (
          <div className="row wrap forum-rewordings">
            <RewordingButtons
              refusal={verdict.refusal}
              onChoose={({ to }) => setMend(number, { line: number, text: to })}
            />
          </div>
        )}
      </div>
      <span className="num">
        {changed && (
          <button className="quiet" aria-label={`Restore line ${number}`} onClick={() => setMend(number)}>
            Restore
          </button>
        )}
        {isOwn && !changed && verdict.is !== 'flagged' && (
          <button className="quiet" aria-label={`Mend line ${number}`} onClick={() => setMending(!mending)}>
            Mend
          </button>
        )}
        {isLive && verdict.is !== 'unread' && (
          <button
            className="quiet"
            aria-label={`Drop line ${number}`}
            onClick={() => setMend(number, { line: number })}
          >
            Drop
          </button>
        )}
      </span>
    </li>
  );
}

interface PostProps {
  game: Game;
  post: ShownPost;
  warnings?: PastePreview['warnings'];
}

// A team's name has no line break, so this cannot be one.
const NOT_PLAYING = '\n';

/** A thread may have thousands of posts, so each is drawn again only with a new preview, and not on every keystroke. */
export const PostView = memo(function PostView({ game, post, warnings = [] }: PostProps) {
  const { author, team, stranger, edited, lines } = post;
  const ofEdit = edited ? warnings.filter(({ line }) => line === lines[0]?.number) : [];
  return (
    <section className="forum-post">
      <div className="row forum-author">
        <h3 className="clip">{author ?? 'Unsigned'}</h3>
        {author === undefined ? (
          team && <span className="muted">speaks for {team}</span>
        ) : (
          <Choose
            aria-label={`${author} speaks for`}
            aria-invalid={stranger}
            none={stranger ? 'Which team?' : undefined}
            names={[...game.teams.map(({ name }) => name), [NOT_PLAYING, 'Control or onlooker']]}
            value={team ?? (stranger ? '' : NOT_PLAYING)}
            onChange={(chosen) => setAuthor({ name: author, team: chosen === NOT_PLAYING ? undefined : chosen })}
          />
        )}
        {edited && <span className="warn">Edited: it replaces what it said before</span>}
      </div>
      <Warnings lines={ofEdit.map(({ vessel, message }) => `${vessel}: ${message}`)} />
      <ul>
        {lines
          .filter(({ verdict }) => verdict.is !== 'header')
          .map((line, index) => (
            <LineRow key={`${index} ${line.text}`} line={line} mendable={team !== undefined} />
          ))}
      </ul>
    </section>
  );
});
