export const roomPath = (code: string): string => `/tetris/online/room/${code}`;

export const VERSUS_ERRORS = {} as const;
