import type { GROUPBOT_ERRORS } from '../api/groupbot.ts';
import { defineMessages } from './messages.ts';

export const groupbotErrorMessages = defineMessages<Record<keyof typeof GROUPBOT_ERRORS, string>>({ ko: {}, en: {} });
