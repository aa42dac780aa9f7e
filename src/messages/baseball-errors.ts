import type { BASEBALL_ERRORS } from '../api/baseball.ts';
import { defineMessages } from './messages.ts';

export const baseballErrorMessages = defineMessages<Record<keyof typeof BASEBALL_ERRORS, string>>({ ko: {}, en: {} });
