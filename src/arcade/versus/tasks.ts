export { planTurn } from '../../tetris/search/bot/plan-turn.ts';
