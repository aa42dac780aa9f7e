import { isLanguage, languageOfLocale } from '../language.ts';
import type { Messages } from '../messages/messages.ts';
import { remembered } from './remembered.ts';

export const language = remembered('oraksil.language', (stored) =>
  isLanguage(stored) ? stored : languageOfLocale(navigator.language),
);

language.subscribe((value) => {
  document.documentElement.lang = value;
});

/** A component that calls this is drawn again when the language changes. */
export const inLanguage = <Text>(messages: Messages<Text>): Text => messages[language.value];
