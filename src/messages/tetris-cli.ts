import { defineMessages } from './messages.ts';

export const tetrisCliMessages = defineMessages({
  ko: {
    commands: { tetris: '테트리스 도구', verify: '리플레이를 다시 실행해 결과를 보여줍니다' },
  },
  en: {
    commands: { tetris: 'Tetris tools', verify: 'play a replay again and print its result' },
  },
});
