import type { GROUPBOT_ERRORS } from '../api/groupbot.ts';
import { defineMessages } from './messages.ts';

export const groupbotErrorMessages = defineMessages<Record<keyof typeof GROUPBOT_ERRORS, string>>({
  ko: { 'unreadable-csv': '파일을 읽을 수 없습니다. 다시 골라주세요.' },
  en: { 'unreadable-csv': "The file can't be read. Choose it again." },
});
