import { defineMessages } from './messages.ts';

/** The friend directory, where it is shown as a table. */
export const directoryMessages = defineMessages({
  ko: {
    directory: '친구 목록',
    name: '이름',
    age: '나이',
    gender: '성별',
    remove: '삭제',
    confirmRemoval: (name: string) => `${name} 님을 친구 목록에서 삭제할까요?`,
    commands: '봇에게 말 걸기',
    command: '명령',
    send: '보내기',
    greeting: '안녕하세요! Slack에서 쓰는 명령을 여기서도 그대로 쓸 수 있어요.',
  },
  en: {
    directory: 'Directory',
    name: 'Name',
    age: 'Age',
    gender: 'Gender',
    remove: 'Remove',
    confirmRemoval: (name) => `Remove ${name} from the directory?`,
    commands: 'Talk to the bot',
    command: 'Command',
    send: 'Send',
    greeting: 'Hello! The commands that you use in Slack work here too.',
  },
});
