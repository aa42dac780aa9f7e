export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const isLanguage = (value: unknown): value is Language => LANGUAGES.some((language) => language === value);

/** The language for someone whose locale is `ko-KR`, `fr-FR`, … */
export const languageOfLocale = (locale: string): Language => (/^ko\b/i.test(locale) ? 'ko' : 'en');
