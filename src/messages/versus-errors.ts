import type { VERSUS_ERRORS } from '../api/versus.ts';
import { defineMessages } from './messages.ts';

export const versusErrorMessages = defineMessages<Record<keyof typeof VERSUS_ERRORS, string>>({ ko: {}, en: {} });
