import { useEffect, useState } from 'react';
import { distinct } from '../../../shared/base/core/lists';
import { FLIGHT_SCHOOL } from '../../../shared/practice/flight-school';
import { setupOf, verdictOn, type Lesson } from '../../../shared/practice/lesson';
import { StationPages } from '../../station/pages';
import { StationContext } from '../../station/common/use-station';
import { usePressGuard } from '../../ui/press-guard';
import { freshGame, toCampaign, toMenu, usePractice, type KeptGame } from './kept';
import { useSoloStation } from './solo-station';

export const openLesson = ({ title }: Lesson): void =>
  void usePractice.setState({ open: { page: 'lesson', title }, lesson: undefined });

function Flying({ lesson, kept, onRetry }: { lesson: Lesson; kept: KeptGame; onRetry: () => void }) {
  const { solo, station } = useSoloStation('lesson', kept);
  const verdict = verdictOn(lesson, solo);
  const passed = verdict?.passed;
  const next = FLIGHT_SCHOOL[FLIGHT_SCHOOL.indexOf(lesson) + 1];
  useEffect(() => {
    if (passed) usePractice.setState((practice) => ({ passed: distinct([...practice.passed, lesson.title]) }));
  }, [passed, lesson]);
  // The verdict's buttons appear where Hand in and the trigger were.
  const guard = usePressGuard(verdict !== undefined);
  return (
    <StationContext value={station}>
      <div className="practice-station" inert={verdict !== undefined}>
        <StationPages
          leave={{ label: 'All lessons', run: toMenu }}
          banner={
            <aside className="practice-task" aria-label="Task">
              {lesson.task}
            </aside>
          }
        />
      </div>
      {verdict && (
        <section className="station-verdict station stack" role="alertdialog" aria-label="Verdict" {...guard}>
          <h2 className={passed ? 'good' : 'warn'}>{passed ? 'Well done' : 'Not quite'}</h2>
          <p>{verdict.text}</p>
          <div className="row">
            <button className={passed ? 'grow' : 'primary grow'} autoFocus={!passed} onClick={onRetry}>
              Try again
            </button>
            {passed ? (
              <button className="primary grow" autoFocus onClick={() => (next ? openLesson(next) : toCampaign())}>
                {next ? 'Next lesson' : 'On to a battle'}
              </button>
            ) : (
              <button className="grow" onClick={toMenu}>
                All lessons
              </button>
            )}
          </div>
        </section>
      )}
    </StationContext>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const kept = usePractice((practice) => practice.lesson);
  const [tries, setTries] = useState(0);
  function start(): void {
    usePractice.setState({ lesson: freshGame(setupOf(lesson)) });
    setTries(tries + 1);
  }
  if (kept) return <Flying key={tries} lesson={lesson} kept={kept} onRetry={start} />;
  return (
    <main className="station practice stack">
      <p className="eyebrow">
        Lesson {FLIGHT_SCHOOL.indexOf(lesson) + 1} of {FLIGHT_SCHOOL.length}
      </p>
      <h1>{lesson.title}</h1>
      {lesson.teaching.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className="practice-task">{lesson.task}</p>
      <div className="row">
        <button className="grow" onClick={toMenu}>
          All lessons
        </button>
        <button className="primary grow" autoFocus onClick={start}>
          Start
        </button>
      </div>
    </main>
  );
}
