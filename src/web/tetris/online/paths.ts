export const ONLINE_PATH = '/tetris/online';

export const matchPath = (matchId: string) => `${ONLINE_PATH}/matches/${matchId}`;

export const rivalriesPath = (playerId: string) => `${ONLINE_PATH}/players/${playerId}`;
