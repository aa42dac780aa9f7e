import './menu.css';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import { useTitle } from '../../components/page.tsx';
import { useFocus } from '../../components/use-focus.ts';
import { inLanguage } from '../../language.ts';
import { useGamepadMenus } from '../input/use-gamepad.ts';

const seen = signal(false);

/** The Guideline fixes these words, so they are not translated. */
const noticeLines = (year: number) => [
  `Tetris © 1985~${year} Tetris Holding.`,
  'Tetris logos, Tetris theme song and Tetriminos are trademarks of Tetris Holding.',
  'The Tetris trade dress is owned by Tetris Holding.',
  'Licensed to The Tetris Company.',
  'Tetris Game Design by Alexey Pajitnov.',
  'Tetris Logo Design by Roger Dean.',
  'All Rights Reserved.',
];

function Notice() {
  const text = inLanguage(playMessages);
  const { tetris } = inLanguage(tetrisMessages);
  useTitle(tetris);
  return (
    <main class="notice" data-pad-menu>
      <h1>{tetris}</h1>
      <p lang="en" class="muted">
        {noticeLines(new Date().getFullYear()).join('\n')}
      </p>
      <p>{text.unofficial}</p>
      <button type="button" class="primary" ref={useFocus<HTMLButtonElement>()} onClick={() => (seen.value = true)}>
        {text.proceed}
      </button>
    </main>
  );
}

/** Once a visit. The press that dismisses it is also what lets a browser play sound. */
export function AfterNotice({ children }: { children: ComponentChildren }) {
  useGamepadMenus();
  return seen.value ? children : <Notice />;
}
