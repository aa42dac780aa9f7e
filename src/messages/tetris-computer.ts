import type { BotLevel } from '../tetris/search/bot/levels.ts';
import { defineMessages } from './messages.ts';

export const tetrisComputerMessages = defineMessages({
  ko: {
    levels: {
      beginner: '입문',
      easy: '초급',
      normal: '중급',
      hard: '상급',
      expert: '고수',
      master: '달인',
    } satisfies Record<BotLevel, string>,
  },
  en: {
    levels: { beginner: 'Beginner', easy: 'Easy', normal: 'Normal', hard: 'Hard', expert: 'Expert', master: 'Master' },
  },
});
