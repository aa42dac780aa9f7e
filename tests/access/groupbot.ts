import { MEMBERS, route } from './route.ts';

export const groupbotRoutes = [
  route('GET /api/v1/friends', MEMBERS),
  route('POST /api/v1/groupbot', MEMBERS, () => ({ body: { text: 'add mina 20 girl' } })),
];
