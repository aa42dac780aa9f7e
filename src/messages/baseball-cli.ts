import { defineMessages } from './messages.ts';

export const baseballCliMessages = defineMessages({
  ko: {
    commands: { baseball: '콘솔에서 숫자야구를 합니다' },
    options: { secret: '다음 게임들의 정답. 쉼표로 구분합니다' },
  },
  en: {
    commands: { baseball: 'play number baseball in the console' },
    options: { secret: "the next games' secrets, with commas between them" },
  },
});
