import { expect, test } from 'vitest';
import { wordsOf } from './text.ts';

test.each([
  ['<@UBOT>: *find* `mina`', ['find', 'mina']],
  ['<@UBOT|groupbot>,\u00a0find “_Mary Jane_”', ['find', 'Mary Jane']],
  ['hey <@U2> and <@UBOT> list', ['list']],
  ['list <@UBOT>', ['list']],
  ['*<@UBOT> list*', ['list']],
  ['<@UBOT>', []],
  ['find <http://J.Kim|J.Kim>', ['find', 'J.Kim']],
  ['find &lt;a&gt;&amp;lt;', ['find', '<a>&lt;']],
])('%j', (text, words) => {
  expect(wordsOf(text, 'UBOT')).toEqual(words);
});
