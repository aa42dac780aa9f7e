/** What stored data is about. A table declares its subject, and an open page hears when a subject has changed. */
export type StoredSubject =
  'players' | 'events' | 'tetris' | 'tetris-daily' | 'baseball' | 'duels' | 'versus' | 'tournaments' | 'seasons';

/** Besides what is stored: the open rooms, and the group's day. */
export type Subject = StoredSubject | 'rooms' | 'day';
