import { defineMessages } from './messages.ts';

export const slackMessages = defineMessages({
  ko: {
    appDescription: '우리 모임의 친구 목록을 관리하는 오락실 봇',
    commandDescription: '친구를 추가하고, 찾고, 목록을 봅니다',
    commandHint: '추가 철수 21 남 | 목록 | 도움말',
    failed: '명령을 처리하지 못했습니다. 바뀐 것은 없으니 잠시 뒤에 다시 해주세요.',
    log: {
      connected: 'Slack에 연결했습니다.',
      missingToken: (name: string) => `${name} 설정이 없어 Slack에 연결하지 않습니다. docs/slack.md를 참고해주세요.`,
      badBotToken:
        'Slack이 SLACK_BOT_TOKEN을 거부했습니다. 앱 설정의 OAuth & Permissions에서 Bot User OAuth Token(xoxb-)을 복사해 넣고 다시 시작해주세요. 게임은 계속 할 수 있습니다.',
      badAppToken:
        'Slack이 SLACK_APP_TOKEN을 거부했습니다. 앱 설정의 Basic Information에서 connections:write 권한이 있는 App-Level Token(xapp-)을 만들어 넣고 다시 시작해주세요. 게임은 계속 할 수 있습니다.',
      disconnected: (seconds: number) =>
        `Slack과 연결되어 있지 않습니다. ${seconds}초 뒤에 다시 연결합니다. 계속되면 네트워크와 앱의 Socket Mode 설정을 확인해주세요. 게임은 계속 할 수 있습니다.`,
      replyFailed: 'Slack에 답장을 보내지 못했습니다. 봇이 채널에 있는지, 권한이 매니페스트와 같은지 확인해주세요.',
    },
  },
  en: {
    appDescription: "The arcade's bot, which keeps the group's friends",
    commandDescription: 'Add, find and list friends',
    commandHint: 'add jessica 21 female | list | help',
    failed: "I couldn't run that command. Nothing has changed, so try again in a moment.",
    log: {
      connected: 'Connected to Slack.',
      missingToken: (name) => `Not connecting to Slack, because ${name} is not set. See docs/slack.md.`,
      badBotToken:
        "Slack refused SLACK_BOT_TOKEN. Copy the Bot User OAuth Token (xoxb-) from the app's OAuth & Permissions page, and restart. The games keep running.",
      badAppToken:
        "Slack refused SLACK_APP_TOKEN. Make an App-Level Token (xapp-) with connections:write on the app's Basic Information page, and restart. The games keep running.",
      disconnected: (seconds) =>
        `Not connected to Slack; trying again in ${seconds} s. If this goes on, check the network and that the app has Socket Mode on. The games keep running.`,
      replyFailed: "A reply didn't reach Slack. Check that the bot is in the channel and has the manifest's scopes.",
    },
  },
});
