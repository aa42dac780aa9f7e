import { useState } from 'preact/hooks';
import { playMessages } from '../../../messages/tetris-play.ts';
import { practiceMessages } from '../../../messages/tetris-practice.ts';
import { isPiece, PIECES } from '../../../tetris/pieces.ts';
import { inLanguage } from '../../language.ts';
import { parseQueue } from './edits.ts';
import type { Practice } from './practice.ts';

export function QueueForm({ practice }: { practice: Practice }) {
  const text = inLanguage(practiceMessages);
  const { hold, none } = inLanguage(playMessages);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<'not-pieces' | 'too-many-pieces'>();
  function submit(event: Event) {
    event.preventDefault();
    const queue = parseQueue(typed);
    setProblem(queue.ok ? undefined : queue.error);
    if (!queue.ok) return;
    practice.edit({ queue: queue.value });
    // The keys are the game's again.
    (document.activeElement as HTMLElement).blur();
  }
  function setHold(select: HTMLSelectElement) {
    practice.edit({ hold: isPiece(select.value) ? select.value : null });
    select.blur();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          class="grow"
          aria-label={text.queue}
          placeholder={text.queueExample}
          autocapitalize="characters"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="compact">
          {text.setQueue}
        </button>
      </div>
      <p class="error small" role="alert">
        {problem && text.problems[problem]}
      </p>
      <label class="row spread">
        {hold}
        <select value={practice.position.hold ?? ''} onChange={(event) => setHold(event.currentTarget)}>
          <option value="">{none}</option>
          {PIECES.map((piece) => (
            <option key={piece}>{piece}</option>
          ))}
        </select>
      </label>
    </form>
  );
}
