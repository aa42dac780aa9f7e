import type { Arcade } from '../arcade.ts';

export const findPlayer = ({ store }: Arcade, id: string) => store.roster.find(id);
