import type { Command } from 'commander';
import { gameContext } from '../../../shared/control/orders/game-context';
import { CONTROL } from '../../../shared/model/team/audience';
import { loadOrders } from '../../files/orders';
import { orRefuse } from '../../system/refusal-error';
import { enter } from '../common/enter';
import { warn } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('orders')
    .description('enter cards and declarations: all of them, or none')
    .argument('<game>', 'the game file')
    .argument('<file>', 'text, CSV or xlsx; - reads stdin')
    .option('--team <team>', "only this team's vessels exist")
    .action((path: string, input: string, options: { team?: string }) =>
      withGame(path, (session) => {
        const game = session.game();
        const team = options.team === undefined ? undefined : session.team(options.team).name;
        const { orders, turn, notes } = orRefuse(loadOrders(input, gameContext(game, team ?? CONTROL)));
        if (orders.length > 0) enter(session, orders, { team, turn });
        else warn('There were no orders in that, so nothing has changed.');
        notes.forEach(warn);
      }),
    );
};
