export const BASEBALL_ERRORS = {} as const;
