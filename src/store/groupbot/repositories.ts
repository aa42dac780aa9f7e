import type { Database } from '../schema.ts';
import { Deliveries } from './deliveries.ts';
import { Friends } from './friends.ts';

export const groupbotRepositories = (db: Database) => ({
  deliveries: new Deliveries(db),
  friends: new Friends(db),
});
