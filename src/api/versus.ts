export const VERSUS_ERRORS = {} as const;
