import type { ReactNode } from 'react';
import type { Balance, LossCause, Share, Spread } from '../../../../shared/authoring/simulation/balance';
import { fairShare } from '../../../../shared/authoring/simulation/balance-advice';
import { distinct, fromTo, sum } from '../../../../shared/base/core/lists';
import { findNamed } from '../../../../shared/base/core/names';
import { counted, percent } from '../../../../shared/base/text/words';
import { FigureRow } from '../../../ui/figure-row';
import { TableHead } from '../../../ui/table-head';
import { TeamTag } from '../../../ui/team-tag';
import type { BalanceTrial } from './trials';

const span = (from: number, to: number) => ({ left: `${100 * from}%`, width: `${100 * (to - from)}%` });

export const sideTag = ({ scenario }: BalanceTrial, side: string) => ({
  name: side,
  colour: scenario.teams.find((team) => team.side === side)?.colour ?? 'var(--muted)',
});

interface BarRowProps {
  tag: { name: string; colour: string };
  share: number;
  band?: [number, number];
  interval?: Share['interval'];
  figures: readonly ReactNode[];
}

const BarRow = ({ tag, share, band, interval, figures }: BarRowProps) => (
  <FigureRow title={<TeamTag team={tag} />} figures={figures}>
    <td className="share-bar">
      <div>
        {band && <i className="share-band" style={span(...band)} />}
        <i className="share-won" style={{ ...span(0, share), backgroundColor: tag.colour }} />
        {interval && <i className="share-interval" style={span(...interval)} />}
      </div>
    </td>
  </FigureRow>
);

export function Wins({ trial, earlier }: { trial: BalanceTrial; earlier?: Balance }) {
  const { wins, draws } = trial.balance;
  const titles = ['Games', 'Share', '95% confidence', ...(earlier ? ['Run before'] : [])];
  function barOf({ games, share, interval }: Share, before: Share | undefined) {
    const figures = [games, <b>{percent(share)}</b>, interval.map(percent).join(' to ')];
    if (earlier) figures.push(<span className="muted">{before && percent(before.share)}</span>);
    return { share, interval, figures };
  }
  return (
    <table className="figures" aria-label="Wins by side">
      <TableHead words={['Side', '']} figures={titles} />
      <tbody>
        {wins.map(({ side, ...won }) => {
          const before = earlier?.wins.find((each) => each.side === side);
          return (
            <BarRow key={side} tag={sideTag(trial, side)} band={fairShare(trial.balance)} {...barOf(won, before)} />
          );
        })}
        <BarRow tag={{ name: 'Drawn', colour: 'var(--muted)' }} {...barOf(draws, earlier?.draws)} />
      </tbody>
    </table>
  );
}

export function Crews({ trial: { balance, scenario } }: { trial: BalanceTrial }) {
  return (
    <table className="figures" aria-label="Scores by crew">
      <TableHead words={['Crew', '']} figures={['First places', 'Mean score']} />
      <tbody>
        {balance.crews?.map(({ team: name, firstPlaces, meanScore }) => {
          const colour = findNamed(scenario.teams, name)?.colour ?? 'var(--muted)';
          const figures = [<b>{percent(firstPlaces)}</b>, meanScore.toFixed(1)];
          return <BarRow key={name} tag={{ name, colour }} share={firstPlaces} figures={figures} />;
        })}
      </tbody>
    </table>
  );
}

const MOST_LABELS = 16;

export function TurnChart({ title, spread: { counts, median } }: { title: string; spread: Spread }) {
  const [first, last] = [Math.max(1, (counts[0]?.turn ?? 1) - 2), (counts.at(-1)?.turn ?? 1) + 2];
  const most = Math.max(1, ...counts.map(({ games }) => games));
  const turns = fromTo(first, last);
  const every = [1, 2, 5].find((step) => turns.length / step <= MOST_LABELS) ?? 10;
  if (median === undefined) return null;
  return (
    <>
      <div className="turn-chart" role="img" aria-label={`${title}: games by turn, with the median at turn ${median}`}>
        {turns.map((turn) => {
          const games = counts.find((count) => count.turn === turn)?.games ?? 0;
          return (
            <div key={turn} title={`Turn ${turn}: ${counted(games, 'game')}`}>
              {games > 0 && (every === 1 || games === most) && <small>{games}</small>}
              <i data-median={turn === median} style={{ height: `${(80 * games) / most}%` }} />
              <span>{turn % every === 0 && turn}</span>
            </div>
          );
        })}
      </div>
      <details>
        <summary>As a table</summary>
        <table className="figures" aria-label={`${title}, by turn`}>
          <TableHead words={['Turn']} figures={['Games']} />
          <tbody>
            {counts.map(({ turn, games }) => (
              <FigureRow key={turn} title={turn} figures={[games]} />
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

const CAUSES: Readonly<Record<LossCause, string>> = {
  laser: 'Lasers',
  blast: 'Blasts',
  carrier: 'With a carrier',
  'life-support': 'Life support',
  'left-table': 'Left the table',
  collision: 'Collisions',
  overrule: 'Overruled',
};

export function LossesChart({ trial }: { trial: BalanceTrial }) {
  const { wins, losses } = trial.balance;
  if (losses.length === 0) return <p className="muted">No ship was lost in any game.</p>;
  const causes = distinct(losses.map(({ cause }) => cause));
  const lost = (side: string, cause?: LossCause) =>
    sum(losses, (loss) => (loss.side === side && (!cause || loss.cause === cause) ? loss.shipsPerGame : 0));
  const most = Math.max(...wins.map(({ side }) => lost(side)));
  const figuresOf = (side: string) => [
    ...causes.map((cause) => lost(side, cause).toFixed(2)),
    <b>{lost(side).toFixed(2)}</b>,
  ];
  return (
    <table className="figures" aria-label="Ships lost in a game, by cause">
      <TableHead words={['Side', '']} figures={[...causes.map((cause) => CAUSES[cause]), 'In all']} />
      <tbody>
        {wins.map(({ side }) => (
          <BarRow key={side} tag={sideTag(trial, side)} share={lost(side) / most} figures={figuresOf(side)} />
        ))}
      </tbody>
    </table>
  );
}
