import { formatReplay, type Replay } from '../../tetris/replay.ts';
import { download } from '../download.ts';

export function saveReplay(replay: Replay): void {
  download(`oraksil-${replay.mode}-${replay.seed}.json`, formatReplay(replay), 'application/json');
}
