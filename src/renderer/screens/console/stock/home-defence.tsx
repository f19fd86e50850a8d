import { lazy, Suspense, useState } from 'react';
import { ATTACKS, homeDefenceFor } from '../../../../shared/authoring/scenarios/home-defence';
import { scenarioText } from '../../../../shared/formats/scenario/write';
import { ask } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { gamesApi } from '../../../control/games';
import { Choose } from '../../../ui/choose';
import { Dialog } from '../../../ui/dialog';
import { RefusalLine } from '../../../ui/refusal-line';
import type { GameList } from '../games/games';
import './stock.css';

const WatchedGame = lazy(() => import('../../../workshop/watched-game'));

export default function HomeDefence({ shelf }: { shelf: GameList }) {
  const [teams, setTeams] = useState(4);
  const [watching, setWatching] = useState(false);
  const [refusal, attempt] = useAttempt();
  const stock = shelf.scenarios.find(({ id }) => id === 'home-defence')?.scenario;
  if (!stock) return null;
  const start = () => ask(gamesApi.new.$post({ json: { text: scenarioText(homeDefenceFor(stock, teams)) } }));
  return (
    <>
      <div className="row wrap">
        <label className="row">
          Defending teams
          <Choose names={[...ATTACKS.keys()].map(String)} value={teams} onChange={(count) => setTeams(Number(count))} />
        </label>
        <button onClick={() => attempt(start)}>Start for {teams} teams</button>
        <span className="grow" />
        <button onClick={() => setWatching(true)}>Watch a finished battle</button>
      </div>
      <RefusalLine refusal={refusal} />
      <Suspense>
        {watching && (
          <Dialog title="A battle between computer captains" size="large" onClose={() => setWatching(false)}>
            {/* The captains play it on the spot, so there is no saved game to ship or to keep up to date. */}
            <div className="stock-battle">
              <WatchedGame scenario={stock} seed="showcase" />
            </div>
          </Dialog>
        )}
      </Suspense>
    </>
  );
}
