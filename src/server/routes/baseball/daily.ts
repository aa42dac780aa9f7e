import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { type BoardView, type DailyView, viewOfRound } from '../../../api/baseball.ts';
import type { Arcade } from '../../../arcade/arcade.ts';
import { dailyBoard, dailyStatus, gradeDaily, startDaily } from '../../../arcade/baseball/daily.ts';
import { memberOf } from '../../session.ts';

const Dated = z.object({ day: z.iso.date() });

export function dailyRoutes(app: FastifyInstance, arcade: Arcade): void {
  app.get('/baseball/daily', async (request): Promise<DailyView> => {
    const { day, round, overnight, streak } = await dailyStatus(arcade, memberOf(request));
    return {
      day,
      round: round ? viewOfRound(round) : null,
      overnight: overnight ? viewOfRound(overnight) : null,
      streak,
    };
  });

  app.post('/baseball/daily', async (request) => viewOfRound(await startDaily(arcade, memberOf(request))));

  app.get('/baseball/daily/:day/board', async ({ params }): Promise<BoardView> => {
    const { day } = Dated.parse(params);
    await gradeDaily(arcade, day);
    return { standings: await dailyBoard(arcade, day) };
  });
}
