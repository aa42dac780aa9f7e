import { useState } from 'preact/hooks';
import { practiceMessages } from '../../../messages/tetris-practice.ts';
import { inLanguage } from '../../language.ts';

export type Problem = keyof (typeof practiceMessages)['ko']['problems'];

export function ProblemLine({ problem }: { problem: Problem | undefined }) {
  return (
    <p class="error small" role="alert">
      {problem && inLanguage(practiceMessages).problems[problem]}
    </p>
  );
}

interface LineFormProps {
  label: string;
  placeholder: string;
  action: string;
  /** Returns what was wrong with the text, if anything. */
  submit(text: string): Problem | undefined;
}

/** One line to type. Once it is taken, the keys are the game's again. */
export function LineForm({ label, placeholder, action, submit }: LineFormProps) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  function onSubmit(event: Event) {
    event.preventDefault();
    const found = submit(typed);
    setProblem(found);
    if (!found) (document.activeElement as HTMLElement).blur();
  }
  return (
    <form class="row" onSubmit={onSubmit}>
      <input
        type="text"
        class="grow"
        aria-label={label}
        placeholder={placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="compact">
        {action}
      </button>
      <ProblemLine problem={problem} />
    </form>
  );
}
