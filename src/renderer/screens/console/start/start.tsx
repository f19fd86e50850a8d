import { lazy } from 'react';
import { within } from '../../../../shared/base/core/result';
import { ask } from '../../../api/api';
import { readUpload } from '../../../api/upload';
import { useAttempt } from '../../../api/use-attempt';
import { gamesApi } from '../../../control/games';
import { pickFiles } from '../../../ui/pick-files';
import { RefusalLine } from '../../../ui/refusal-line';
import { DialogButton } from '../common/dialog-button';
import { ErrorBoundary } from '../frame/error-boundary';
import { Logo } from '../frame/logo';
import { Backups } from '../games/backups';
import { nameOfFile, SCREENS, useGameList, whenText, type GameList } from '../games/games';
import { HostForm } from '../hosting/host-form';
import { Invitation } from '../tutorial/tutorial';
import { OpenGame } from './open-game';
import { ScenarioCard } from './scenario-card';
import './start.css';

const FEATURED = 'home-defence';

const SECTIONS = [
  { title: 'Never refereed before?', Component: Invitation },
  { title: 'Home Defence', Component: lazy(() => import('../stock/home-defence')) },
  { title: 'A campaign of three battles', Component: lazy(() => import('../stock/campaign')) },
];

async function startFromFile(file: File) {
  const read = await readUpload(file, 'text');
  return read.ok ? within(file.name, await ask(gamesApi.new.$post({ json: read.value }))) : read;
}

function NewGame({ shelf }: { shelf: GameList }) {
  const [refusal, attempt] = useAttempt();
  async function chooseFile() {
    const [file] = await pickFiles('.yaml,.yml,.json');
    if (file) attempt(() => startFromFile(file));
  }
  const cardsOf = (onTable: boolean) => (
    <div className="scenarios">
      {shelf.scenarios
        .filter(({ scenario }) => Boolean(scenario.table) === onTable)
        .toSorted((a, b) => Number(b.id === FEATURED) - Number(a.id === FEATURED))
        .map(({ id, scenario }) => (
          <ScenarioCard
            key={id}
            scenario={scenario}
            onStart={() => attempt(() => ask(gamesApi.new.$post({ json: { stock: id } })))}
          />
        ))}
    </div>
  );
  return (
    <section className="stack">
      <div className="start-heading">
        <h2>New game</h2>
        <div className="row">
          <DialogButton label="Host a game with no referee…" title="Host a game with no referee">
            <HostForm shelf={shelf} />
          </DialogButton>
          <button onClick={() => void chooseFile()}>From a scenario file…</button>
        </div>
      </div>
      <RefusalLine refusal={refusal} />
      {cardsOf(false)}
      <details className="start-tabletop">
        <summary>Tabletop games on the clock face</summary>
        {cardsOf(true)}
      </details>
      <p className="muted start-note">Games are kept in {shelf.folder}, and saved as they are played.</p>
    </section>
  );
}

function RecentGames({ shelf }: { shelf: GameList }) {
  const [refusal, attempt] = useAttempt();
  return (
    <section className="stack">
      <div className="start-heading">
        <h2>Recent games</h2>
      </div>
      <div className="card start-list start-recent">
        {shelf.recent.map(({ path, name, turn, at }) => (
          <button
            key={path}
            className="quiet"
            title={`${name}: ${path}`}
            onClick={() => attempt(() => ask(gamesApi.open.$post({ json: { path } })))}
          >
            <span className="clip">
              <strong>{nameOfFile(path)}</strong>, turn {turn}
            </span>{' '}
            <span className="muted">{whenText(at)}</span>
          </button>
        ))}
        {shelf.recent.length === 0 && <p className="empty">None yet. Choose a scenario to begin.</p>}
      </div>
      <RefusalLine refusal={refusal} />
      <div className="row">
        <DialogButton className="grow" label="Open a game…" title="Open a game">
          <OpenGame start={shelf.folder} />
        </DialogButton>
        <DialogButton className="grow" label="Restore a backup…" title="Backups">
          <Backups />
        </DialogButton>
      </div>
    </section>
  );
}

export function Start() {
  const [shelf] = useGameList();
  return (
    <main className="start">
      <header className="start-title">
        <Logo size={48} />
        <div>
          <h1>
            Contact: <span>Red</span> Control
          </h1>
          <p className="muted">The referee&apos;s console. Only Control sees the truth.</p>
        </div>
      </header>
      {shelf && (
        <div className="start-columns">
          <NewGame shelf={shelf} />
          <div className="start-column">
            <RecentGames shelf={shelf} />
            {SECTIONS.map(({ title, Component }) => (
              <section key={title} className="stack">
                <h2>{title}</h2>
                <ErrorBoundary title={title}>
                  <Component shelf={shelf} />
                </ErrorBoundary>
              </section>
            ))}
            <nav className="card start-list" aria-label="Other screens">
              {SCREENS.map(({ path, title, about }) => (
                <a key={path} className="button quiet" href={path}>
                  <strong>{title}</strong> <span className="muted">{about}</span>
                </a>
              ))}
            </nav>
          </div>
        </div>
      )}
    </main>
  );
}
