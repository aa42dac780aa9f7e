import { type Clue, judge } from '../baseball/attempt.ts';
import { fits, type HintRefusal } from '../baseball/clue.ts';
import type { Digits } from '../baseball/digits.ts';
import type { Language } from '../language.ts';
import { baseballMessages } from './baseball.ts';
import { counted, defineMessages } from './messages.ts';

export const baseballComputerMessages = defineMessages({
  ko: {
    title: '컴퓨터가 맞히기',
    think: (rules: string) => `숫자를 하나 생각하세요(${rules}). 컴퓨터가 맞혀 보겠습니다.`,
    howToAnswer: '판정은 1B1S, 2볼, 낫싱처럼 입력해주세요.',
    guess: (turn: number, guess: string, remaining: number) => `${turn}번째 수: ${guess} (후보 ${remaining}개)`,
    prompt: '판정을 입력해주세요: ',
    badHint: {
      'not-a-hint': '판정은 1B1S, 2B, 3S, N(낫싱)처럼 적어주세요.',
      'impossible-hint': '어떤 숫자로도 나올 수 없는 판정입니다.',
    } satisfies Record<HintRefusal, string>,
    found: (secret: string, count: number) => `정답은 ${secret}! ${count}회 만에 맞혔습니다.`,
    outOfTries: '기회를 다 쓰도록 맞히지 못했습니다. 컴퓨터가 졌습니다.',
    askSecret: '생각한 숫자는 무엇이었나요?',
    wrong: (turn: number, guess: string, said: string, truth: string) =>
      `${turn}번째 수 ${guess}에 '${said}' 판정을 주셨지만, 맞는 판정은 '${truth}'입니다.`,
  },
  en: {
    title: 'The computer guesses',
    think: (rules) => `Think of a number (${rules}), and the computer will find it.`,
    howToAnswer: 'Answer like 1B1S, 2 balls, or N for nothing.',
    guess: (turn, guess, remaining) => `Guess ${turn}: ${guess} (${remaining} possible)`,
    prompt: 'Your answer: ',
    badHint: {
      'not-a-hint': 'Write an answer like 1B1S, 2B, 3S, or N for nothing.',
      'impossible-hint': 'No number can give that answer.',
    },
    found: (secret, count) => `It is ${secret}! Found in ${counted(count, 'try', 'tries')}.`,
    outOfTries: 'The computer is out of tries. You win.',
    askSecret: 'What was your number?',
    wrong: (turn, guess, said, truth) => `For guess ${turn}, ${guess}, you said “${said}”, but it was “${truth}”.`,
  },
});

/** A line for each answer that was wrong, if `secret` was the number. */
export function wordWrongClues(clues: readonly Clue[], secret: Digits, language: Language): string[] {
  const [{ wrong }, { hint }] = [baseballComputerMessages[language], baseballMessages[language]];
  return clues.flatMap((clue, index) =>
    fits(secret, clue) ? [] : wrong(index + 1, clue.digits, hint(clue), hint(judge(secret, clue.digits))),
  );
}
