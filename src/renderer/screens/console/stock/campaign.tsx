import { useState } from 'react';
import { fromTo } from '../../../../shared/base/core/lists';
import { STOCK_CAMPAIGN } from '../../../../shared/model/scenario/campaign';
import { contenders } from '../../../../shared/model/scenario/scenario';
import { ask } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { gamesApi } from '../../../control/games';
import { Choose } from '../../../ui/choose';
import { RefusalLine } from '../../../ui/refusal-line';
import type { GameList } from '../games/games';

/** The file lists the two sides' teams in turn, so the first few are shared between them as evenly as can be. */
export default function Campaign({ shelf }: { shelf: GameList }) {
  const [crews, setCrews] = useState(4);
  const [refusal, attempt] = useAttempt();
  const stock = shelf.scenarios.find(({ id }) => id === STOCK_CAMPAIGN)?.scenario;
  if (!stock) return null;
  const teams = contenders(stock.teams).map(({ name }) => name);
  const start = () => ask(gamesApi.new.$post({ json: { stock: STOCK_CAMPAIGN, players: teams.slice(0, crews) } }));
  return (
    <>
      <div className="row wrap">
        <label className="row">
          Crews
          <Choose
            names={fromTo(2, teams.length).map(String)}
            value={crews}
            onChange={(count) => setCrews(Number(count))}
          />
        </label>
        <button onClick={() => attempt(start)}>Begin the Ice War</button>
      </div>
      <RefusalLine refusal={refusal} />
    </>
  );
}
