import type { Balance, Share, Spread } from '../../../shared/authoring/simulation/balance';
import { counted, percent } from '../../../shared/base/text/words';
import { alignedTable } from '../../../shared/team/sheet/columns';

const BAR_WIDTH = 40;

const winRow = (name: string, { games, share, interval: [low, high] }: Share): string[] => [
  name,
  String(games),
  percent(share),
  `${percent(low)} to ${percent(high)}`,
];

function histogram(title: string, { median, counts }: Spread): string {
  if (median === undefined) return `${title}: none`;
  const most = Math.max(...counts.map(({ games }) => games));
  const rows = counts.map(({ turn, games }) => [
    `${turn}`,
    `${games}`,
    '#'.repeat(Math.ceil((BAR_WIDTH * games) / most)),
  ]);
  return `${title}: median turn ${median}\n${alignedTable([['Turn', 'Games', ''], ...rows], [0, 1])}`;
}

export function balanceReport({ scenario, seed, games, wins, draws, length, firstContact, losses }: Balance): string {
  const winners = [...wins.map((win) => winRow(win.side, win)), winRow('(draw)', draws)];
  const lost = losses.map(({ side, cause, shipsPerGame }) => [side, cause, shipsPerGame.toFixed(2)]);
  return [
    `${scenario}: ${counted(games, 'game')}, seed ${seed}`,
    alignedTable([['Side', 'Wins', 'Share', '95% interval'], ...winners], [1, 2]),
    histogram('End of the game', length),
    histogram('First contact', firstContact) +
      (firstContact.never > 0 ? `\nNever, in ${counted(firstContact.never, 'game')}.` : ''),
    lost.length > 0 ? alignedTable([['Side', 'Lost to', 'Ships a game'], ...lost], [2]) : 'No ship was lost.',
  ].join('\n\n');
}
