import { Option, type Command } from 'commander';
import { RECEIPT_FORMATS, type ReceiptFormat } from '../../../shared/team/sheet/receipt';
import { chosenTeams } from '../../session/chosen-views';
import { gameCommand } from '../common/arguments';
import { receiptsFor } from '../common/receipts';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command) =>
  gameCommand(program, 'receipts', 'write out the orders that Control holds for each team, to post back to it')
    .option('--team <team>', "only this team's")
    .addOption(new Option('--format <format>', 'how to write them').choices(RECEIPT_FORMATS).default('text'))
    .action((path: string, { team, format }: { team?: string; format: ReceiptFormat }) =>
      withGame(path, async (session) => {
        const teams = chosenTeams(session.game(), { teams: team === undefined ? undefined : [team] });
        const receipts = await receiptsFor(session, teams, format);
        print(receipts.join('\n\n---------- next team ----------\n\n'));
      }),
    );
