import { Hono } from 'hono';
import { draftsFor } from '../../simulation/drafts';
import type { Hall } from '../hall';

export default (hall: Hall) =>
  new Hono().get('/drafts', (c) => {
    const file = hall.requireFile();
    const { turn, teams } = file.game();
    return c.json({
      turn,
      teams: draftsFor(
        file,
        teams.filter(({ bot }) => bot),
      ),
    });
  });
