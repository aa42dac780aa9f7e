import { useState } from 'preact/hooks';
import { practiceMessages } from '../../../messages/tetris-practice.ts';
import { DEFAULT_RULES } from '../../../tetris/options.ts';
import { CopyBox } from '../../components/copy-box.tsx';
import { inLanguage } from '../../language.ts';
import { type Diagram, exportFumen, importFumen } from './fumen.ts';
import type { Practice } from './practice.ts';

type Problem = keyof (typeof practiceMessages)['ko']['problems'];

export function FumenForm({ practice }: { practice: Practice }) {
  const text = inLanguage(practiceMessages);
  const [typed, setTyped] = useState('');
  const [book, setBook] = useState<{ pages: Diagram[]; index: number }>();
  const [exported, setExported] = useState<string>();
  const [problem, setProblem] = useState<Problem>();

  function turnTo(pages: Diagram[], index: number) {
    const { width, height } = DEFAULT_RULES;
    setBook({ pages, index });
    practice.open({ ...practice.start, ...pages[index], rules: { ...practice.start.rules, width, height } });
  }
  function submit(event: Event) {
    event.preventDefault();
    const pages = importFumen(typed);
    setProblem(pages.ok ? undefined : pages.error);
    if (!pages.ok) return;
    turnTo(pages.value, 0);
    (document.activeElement as HTMLElement).blur();
  }
  function share() {
    const code = exportFumen(practice.positions);
    setProblem(code.ok ? undefined : code.error);
    setExported(code.ok ? code.value : undefined);
  }
  const turn = (by: number, label: string) =>
    book && (
      <button
        type="button"
        class="compact"
        disabled={!book.pages[book.index + by]}
        onClick={() => turnTo(book.pages, book.index + by)}
      >
        {label}
      </button>
    );

  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          class="grow"
          aria-label={text.fumen}
          placeholder={text.fumen}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="compact">
          {text.importFumen}
        </button>
      </div>
      {book && book.pages.length > 1 && (
        <div class="row spread">
          {turn(-1, text.previousPage)}
          <span class="small">{text.page(book.index + 1, book.pages.length)}</span>
          {turn(1, text.nextPage)}
        </div>
      )}
      <button type="button" class="compact" onClick={share}>
        {text.exportFumen}
      </button>
      {exported && <CopyBox label={text.exported} value={exported} />}
      <p class="error small" role="alert">
        {problem && text.problems[problem]}
      </p>
    </form>
  );
}
