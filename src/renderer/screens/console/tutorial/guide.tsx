import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Game } from '../../../../shared/model/game/game';
import { useHotkey } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { useRoom } from '../common/room';
import { openTool } from '../common/tool';
import { isOnScript, lessonDue, LESSONS } from './lessons';
import './tutorial.css';

interface Progress {
  /** A tutorial game with another id starts the guide afresh. */
  readonly game?: string;
  /** Only the titles of lessons read or skipped are kept. The rest of the progress is in the game itself. */
  readonly passed: readonly string[];
  readonly hidden: boolean;
}

const NEXT = { key: 'Alt+Shift+N', does: "Go to the tutorial's next lesson", group: 'General' };

const FRESH: Progress = { passed: [], hidden: false };

const useProgress = create(persist(() => FRESH, { name: 'contact-red-tutorial' }));

function Paragraph({ text }: { text: string }) {
  const pieces = text.split(/(\[.+?\]|`.+?`)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const inner = piece.slice(1, -1);
    return piece.startsWith('[') ? (
      <Key key={index} spoken>
        {inner}
      </Key>
    ) : (
      <code key={index}>{inner}</code>
    );
  });
  return <p>{pieces}</p>;
}

export default function Guide({ game }: { game: Game }) {
  const id = game.seed.slice(0, 8);
  const { passed, hidden } = useProgress((kept) => (kept.game === id ? kept : FRESH));
  const note = (change: Partial<Progress>) => useProgress.setState({ game: id, passed, hidden, ...change });
  const lesson = lessonDue(game, useRoom().held, passed);
  const { tool } = lesson ?? {};

  const number = lesson ? LESSONS.indexOf(lesson) + 1 : 0;
  const isLast = number === LESSONS.length;
  const mayPass = !hidden && lesson && (isLast || LESSONS[number]?.turn === lesson.turn);
  const pass = () => mayPass && note({ passed: [...passed, lesson.title] });
  useHotkey(NEXT, pass);

  if (hidden || !lesson) {
    return (
      <aside className="guide-folded" aria-label="Tutorial">
        <button
          onClick={() => note({ hidden: false, passed: lesson ? passed : [] })}
          disabled={LESSONS.every(({ turn }) => turn !== game.turn)}
        >
          Show the guide
        </button>
      </aside>
    );
  }

  return (
    <aside className="guide stack" aria-label="Tutorial">
      <progress aria-label="Lessons done" value={number} max={LESSONS.length} />
      <div className="stack" aria-live="polite">
        <h2>{lesson.title}</h2>
        {lesson.text.map((text) => (
          <Paragraph key={text} text={text} />
        ))}
        {!isOnScript(game) && (
          <div className="warning">
            <Paragraph text="The battle has left the script, so this may not work. Press [Alt+Z] until you are back in turn 1, and the guide goes back with you." />
          </div>
        )}
      </div>
      <div className="row">
        <span className="grow muted">
          {number} of {LESSONS.length}
        </span>
        <button className="quiet" onClick={() => note({ hidden: true })}>
          Hide
        </button>
        {tool && <button onClick={() => openTool(tool)}>Show me</button>}
        {mayPass && (
          <button className={lesson.isDone ? '' : 'primary'} onClick={pass}>
            {lesson.isDone ? 'Skip' : isLast ? 'Finish' : 'Next'} <Key>{NEXT.key}</Key>
          </button>
        )}
      </div>
    </aside>
  );
}
