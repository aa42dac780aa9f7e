import type { Attempt } from '../baseball/attempt.ts';
import type { DigitsRefusal } from '../baseball/digits.ts';
import type { Extreme } from '../baseball/statistics.ts';
import { counted, defineMessages } from './messages.ts';

type Hint = Pick<Attempt, 'strikes' | 'balls'>;

const present = (...parts: (string | 0)[]) => parts.filter(Boolean).join(' ');
const tries = (count: number) => counted(count, 'try', 'tries');

function tiedIds({ ids, games }: Extreme, more: (count: number) => string): string {
  return present(`[${ids.join(', ')}]`, games - ids.length && more(games - ids.length));
}

export const baseballMessages = defineMessages({
  ko: {
    hint: ({ strikes, balls }: Hint) => present(balls && `${balls}볼`, strikes && `${strikes}스트라이크`) || '낫싱',
    badDigits: {
      'not-digits': '숫자만 입력할 수 있습니다. 예: 123',
      'wrong-length': '숫자 3개를 입력해야 합니다. 예: 123',
      zero: '0은 쓸 수 없습니다. 1부터 9까지의 숫자를 입력해주세요.',
      'repeated-digit': '같은 숫자를 두 번 쓸 수 없습니다. 서로 다른 숫자를 입력해주세요.',
    } satisfies Record<DigitsRefusal, string>,
    drawn: '컴퓨터가 숫자를 뽑았습니다.',
    won: '3개의 숫자를 모두 맞히셨습니다.',
    gaveUp: (secret: string) => `게임을 포기했습니다. 정답은 ${secret}입니다.`,
    record: (id: number, start: string, end: string, count: number) =>
      `- [${id}] / 시작시간: ${start} / 종료시간: ${end} / 횟수: ${count}`,
    noRecords: '기록이 없습니다.',
    noSuchGame: (id: number) => `${id}번 게임 기록이 없습니다.`,
    fewest: (best: Extreme) => `가장 적은 횟수: ${best.tries}회 - ${tiedIds(best, (count) => `외 ${count}개`)}`,
    most: (worst: Extreme) => `가장 많은 횟수: ${worst.tries}회 - ${tiedIds(worst, (count) => `외 ${count}개`)}`,
    average: (average: number) => `평균횟수: ${average}회`,
    console: {
      menu: '게임을 새로 시작하려면 1, 기록을 보려면 2, 통계를 보려면 3, 종료하려면 9을 입력하세요.',
      unknownCommand: '없는 메뉴입니다. 1, 2, 3, 9 중에서 골라주세요.',
      prompt: '숫자를 입력해주세요: ',
      listTip: '"2 1"은 1번 게임 다시 보기, "2 5회"는 5회 만에 맞힌 게임만 보기',
      gameEnd: '-------게임 종료-------',
      recordsEnd: '-------기록 종료-------',
      statisticsEnd: '-------통계 종료-------',
      goodbye: '애플리케이션이 종료되었습니다.',
    },
  },
  en: {
    hint: ({ strikes, balls }) =>
      present(balls && counted(balls, 'ball'), strikes && counted(strikes, 'strike')) || 'Nothing',
    badDigits: {
      'not-digits': 'Use digits only, such as 123.',
      'wrong-length': 'Enter exactly 3 digits, such as 123.',
      zero: 'There is no 0 in this game. Use the digits 1 to 9.',
      'repeated-digit': 'A digit is repeated. Use each digit once.',
    },
    drawn: 'The computer has picked its number.',
    won: 'You got all 3 digits.',
    gaveUp: (secret) => `You gave up. The number was ${secret}.`,
    record: (id, start, end, count) => `- [${id}] / Started: ${start} / Ended: ${end} / Tries: ${count}`,
    noRecords: 'No records.',
    noSuchGame: (id) => `There is no game ${id} in your records.`,
    fewest: (best) => `Fewest: ${tries(best.tries)} - ${tiedIds(best, (count) => `and ${count} more`)}`,
    most: (worst) => `Most: ${tries(worst.tries)} - ${tiedIds(worst, (count) => `and ${count} more`)}`,
    average: (average) => `Average: ${tries(average)}`,
    console: {
      menu: 'Enter 1 for a new game, 2 for records, 3 for statistics, or 9 to quit.',
      unknownCommand: 'That is not on the menu. Choose 1, 2, 3 or 9.',
      prompt: 'Enter your guess: ',
      listTip: '"2 1" replays game 1; "2 5 tries" lists the games won in 5 tries',
      gameEnd: '-------End of game-------',
      recordsEnd: '-------End of records-------',
      statisticsEnd: '-------End of statistics-------',
      goodbye: 'The application has ended.',
    },
  },
});
