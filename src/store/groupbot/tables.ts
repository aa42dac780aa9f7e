import type { Gender } from '../../friends/friend.ts';

export interface GroupbotTables {
  friends: { name_key: string; name: string; age: number; gender: Gender };
  deliveries: { key: string; received_at: number };
}
