import { defineMessages } from './messages.ts';

export const groupbotCliMessages = defineMessages({
  ko: {
    commands: {
      groupbot: '친구 목록 명령을 실행합니다. 명령이 없으면 한 줄씩 읽어 답합니다',
      slack: 'Slack 도구',
      manifest: 'Slack에 붙여 넣을 앱 매니페스트를 출력합니다',
    },
    greeting: '명령을 입력하세요. 사용법은 "도움말", 끝내려면 Ctrl-D.',
  },
  en: {
    commands: {
      groupbot: 'run a directory command; with none, answer each line of input',
      slack: 'Slack tools',
      manifest: 'print the app manifest to paste into Slack',
    },
    greeting: 'Type a command. "help" lists them, and Ctrl-D leaves.',
  },
});
