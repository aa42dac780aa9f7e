import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { type DirectoryView, MAX_COMMAND_LENGTH, type ReplyView } from '../../api/groupbot.ts';
import type { Arcade } from '../../arcade/arcade.ts';
import { directoryOf } from '../../arcade/groupbot/directory.ts';
import { runCommand } from '../../arcade/groupbot/run-command.ts';
import { splitWords } from '../../friends/words.ts';
import { LANGUAGES } from '../../language.ts';
import { wordReply } from '../../messages/groupbot-reply.ts';
import { isTimeZone, localTimeZone } from '../../time-zone.ts';

export function groupbotRoutes(app: FastifyInstance, arcade: Arcade): void {
  const { settings } = arcade;
  const Asking = z.object({
    text: z.string().max(MAX_COMMAND_LENGTH),
    language: z.enum(LANGUAGES).default(settings.language),
    // A browser may know a zone that this Node doesn't, and that must not block its commands.
    timeZone: z
      .string()
      .refine(isTimeZone)
      .catch(settings.timeZone ?? localTimeZone()),
  });

  app.get('/friends', (): Promise<DirectoryView> => directoryOf(arcade));

  app.post('/groupbot', async ({ body }): Promise<ReplyView> => {
    const { text, ...reader } = Asking.parse(body);
    return wordReply(await runCommand(arcade, splitWords(text)), reader);
  });
}
