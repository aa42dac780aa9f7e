import { expect, test } from 'vitest';
import { PadReader } from './gamepad.ts';

const pad = (down = [], axes = [0, 0]) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

function presses(...looks) {
  const reader = new PadReader();
  return looks.flatMap((look) => reader.read([look], 0).flatMap(({ code, down }) => (down ? [code] : [])));
}

test.each([
  ['a held button fires once', [pad(), pad([1]), pad([1]), pad(), pad([1])], ['Pad1', 'Pad1']],
  ['a button that was down already does not fire', [pad([0]), pad([0])], []],
  ['a diagonal is no up', [pad(), pad([12, 14])], ['Pad14']],
  ['nor is rolling off it', [pad(), pad([14]), pad([12, 14]), pad([12]), pad(), pad([12])], ['Pad14', 'Pad12']],
  ['the stick is a direction pad', [pad(), pad([], [0.9, 0]), pad([], [0, -0.9])], ['Pad15', 'Pad12']],
  ['a leaning stick is no up', [pad(), pad([], [0.4, -0.9]), pad([], [0, -1])], []],
])('%s', (_name, looks, codes) => {
  expect(presses(...looks)).toEqual(codes);
});
