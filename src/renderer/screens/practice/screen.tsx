import { useEffect } from 'react';
import { kindOf, type Design } from '../../../shared/model/vessels/design';
import { FLIGHT_SCHOOL } from '../../../shared/practice/flight-school';
import { Shipyard } from '../../shipyard/shipyard';
import { useStorageFailed } from '../../ui/kept-store';
import { Toasts } from '../../ui/toast';
import { withBudgetOf } from '../../../shared/model/scenario/scenario';
import { BattleForm, chosenTeam } from './battle-form';
import { BattlePage } from './battle-page';
import { CampaignMenu, RecordPage } from './campaign';
import { toMenu, usePractice } from './kept';
import { LessonPage, openLesson } from './lesson-page';
import { stockCalled } from './stock';
import '../../station/station.css';
import './practice.css';

function PracticeMenu() {
  const passed = usePractice((practice) => practice.passed);
  const due = FLIGHT_SCHOOL.find(({ title }) => !passed.includes(title));
  return (
    <main className="station practice stack">
      <h1>
        Contact: <span className="station-brand">Red</span>
      </h1>
      <p className="muted">
        A space battle in three dimensions, in which you know only what your sensors tell you. Learn to fly in twenty
        minutes, then fight the computer.
      </p>
      {useStorageFailed() && <p className="warning">This browser keeps nothing, so a reload will start afresh.</p>}
      <h2>Flight school</h2>
      <ol className="practice-lessons">
        {FLIGHT_SCHOOL.map((lesson, index) => (
          <li key={lesson.title}>
            <button className={lesson === due ? 'primary' : ''} onClick={() => openLesson(lesson)}>
              {index + 1}. {lesson.title}
              {passed.includes(lesson.title) && <span className="badge good">passed</span>}
            </button>
          </li>
        ))}
      </ol>
      <CampaignMenu isDue={!due} />
      <BattleForm />
      <p className="muted">Contact: Red was published in 2021 by the author of the blog daveswargames.</p>
    </main>
  );
}

function Yard() {
  const { designs, choices } = usePractice();
  const stock = stockCalled(choices.scenario);
  const { rules, budget, table } = withBudgetOf(stock, chosenTeam(stock, choices.team));
  const fly = (name: string) =>
    usePractice.setState({ open: { page: 'menu', atBattle: true }, choices: { ...choices, ship: `Your ${name}` } });
  function change(changed: readonly Design[]): void {
    // A design that is renamed keeps its place in the list, and stays the chosen ship.
    const chosen = designs.findIndex(({ name }) => `Your ${name}` === choices.ship);
    const renamed = changed.length === designs.length ? changed[chosen] : undefined;
    usePractice.setState({
      designs: changed,
      ...(renamed && { choices: { ...choices, ship: `Your ${renamed.name}` } }),
    });
  }
  return (
    <main className="station practice station-yard stack">
      <div className="row">
        <h1 className="grow">Shipyard</h1>
        <button onClick={toMenu}>Back to practice</button>
      </div>
      <Shipyard
        designSet={{ rules, budget, table, designs }}
        onChange={change}
        actions={(design) =>
          kindOf(design, rules) === 'ship' && (
            <button className="primary" onClick={() => fly(design.name)}>
              Choose this ship
            </button>
          )
        }
      />
    </main>
  );
}

function OpenPage() {
  const { open, battle, campaign, designs } = usePractice();
  const hasDesigns = designs.length > 0;
  useEffect(() => {
    if (open.page === 'menu' && open.atCampaign) document.getElementById('campaign')?.scrollIntoView();
    else scrollTo(0, open.page === 'menu' && open.atBattle ? document.documentElement.scrollHeight : 0);
  }, [open, hasDesigns]);
  const lesson = open.page === 'lesson' && FLIGHT_SCHOOL.find(({ title }) => title === open.title);
  if (lesson) return <LessonPage key={lesson.title} lesson={lesson} />;
  if (open.page === 'battle' && battle) return <BattlePage key={battle.save.seed} slot="battle" kept={battle} />;
  if (open.page === 'campaign' && campaign) {
    return <BattlePage key={campaign.save.seed} slot="campaign" kept={campaign} />;
  }
  if (open.page === 'record' && campaign) return <RecordPage kept={campaign} />;
  return open.page === 'yard' ? <Yard /> : <PracticeMenu />;
}

export default function PracticeScreen() {
  return (
    <>
      <title>Practice · Contact: Red</title>
      <OpenPage />
      <Toasts />
    </>
  );
}
