import { defineMessages } from './messages.ts';

export const viewerMessages = defineMessages({
  ko: {
    replay: '리플레이',
    openFile: '리플레이 열기',
    chooseFile: '저장해 둔 리플레이 파일을 고르세요. 파일은 이 브라우저에서만 읽습니다.',
    play: '재생',
    pause: '멈춤',
    previousPiece: '이전 블록',
    nextPiece: '다음 블록',
    speed: '재생 속도',
    position: '재생 위치',
    keysShown: '누른 키',
    playFromHere: '여기서 이어 하기',
    share: '링크',
  },
  en: {
    replay: 'Replay',
    openFile: 'Open a replay',
    chooseFile: 'Choose a replay that you saved. The file is read only in this browser.',
    play: 'Play',
    pause: 'Pause',
    previousPiece: 'Previous piece',
    nextPiece: 'Next piece',
    speed: 'Speed',
    position: 'Position',
    keysShown: 'Keys pressed',
    playFromHere: 'Play from here',
    share: 'Link',
  },
});
