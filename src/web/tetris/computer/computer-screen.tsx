import { useLocation } from 'preact-iso/router';
import { isBotLevel } from '../../../tetris/search/bot/levels.ts';
import { AfterNotice } from '../menu/notice.tsx';
import { Levels } from './levels.tsx';
import { Match } from './match.tsx';

export function ComputerScreen() {
  const { level } = useLocation().query;
  return <AfterNotice>{isBotLevel(level) ? <Match key={level} level={level} /> : <Levels />}</AfterNotice>;
}
