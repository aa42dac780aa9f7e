import './computer.css';
import { useState } from 'preact/hooks';
import { type Clue, judge } from '../../../baseball/attempt.ts';
import { fits, isSolvedBy } from '../../../baseball/clue.ts';
import type { Digits } from '../../../baseball/digits.ts';
import { keyOfRules, type Rules } from '../../../baseball/rules.ts';
import type { Advice } from '../../../baseball/solver/solve.ts';
import { baseballComputerMessages, wordWrongClues } from '../../../messages/baseball-computer.ts';
import { baseballErrorMessages } from '../../../messages/baseball-errors.ts';
import { Loaded } from '../../components/states.tsx';
import { useFocus } from '../../components/use-focus.ts';
import { inLanguage, language } from '../../language.ts';
import { useLoading } from '../../use-request.ts';
import { HowTo } from '../board/how-to.tsx';
import { Scoreboard } from '../board/scoreboard.tsx';
import { NumberForm } from '../number-form.tsx';
import { post } from '../requests.ts';
import { AnswerPad } from './answer-pad.tsx';

function Found({ clues }: { clues: Clue[] }) {
  return (
    <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1} class="baseball-figure">
      {inLanguage(baseballComputerMessages).found(clues.at(-1)?.digits ?? '', clues.length)}
    </h2>
  );
}

/** The clues up to the first wrong one, with that one put right. */
function corrected(clues: Clue[], secret: Digits): Clue[] {
  const wrong = clues.findIndex((clue) => !fits(secret, clue));
  return clues.slice(0, wrong + 1).map(({ digits }) => judge(secret, digits));
}

export function Duel({ rules, onQuit }: { rules: Rules; onQuit(): void }) {
  const text = inLanguage(baseballComputerMessages);
  const [{ clues, secret }, setState] = useState<{ clues: Clue[]; secret?: Digits }>({ clues: [] });
  const next = useLoading(JSON.stringify(clues), () => post<Advice>('/computer', { rules: keyOfRules(rules), clues }));
  const contradicted = next.response?.ok === false && next.response.error === 'contradiction';

  const inquiry = (
    <>
      <p class="behind" role="alert">
        {inLanguage(baseballErrorMessages).contradiction}
      </p>
      <NumberForm
        focused
        label={text.askSecret}
        action={text.check}
        rules={rules}
        onNumber={(secret) => setState({ clues, secret })}
      />
      <div class="stack" role="status">
        {secret && wordWrongClues(clues, secret, language.value).map((line) => <p key={line}>{line}</p>)}
      </div>
      {secret && (
        <button type="button" onClick={() => setState({ clues: corrected(clues, secret) })}>
          {text.correct}
        </button>
      )}
    </>
  );
  const turn = (advice: Advice) =>
    isSolvedBy(clues) ? (
      <Found clues={clues} />
    ) : (
      <AnswerPad rules={rules} advice={advice} onClue={(clue) => setState({ clues: [...clues, clue] })} />
    );
  return (
    <div class="columns">
      <section class="panel stack">
        <div class="stack computer-turn" style={{ '--answers': rules.length + 1 }}>
          {contradicted ? inquiry : <Loaded from={next}>{turn}</Loaded>}
        </div>
        <div class="row spread">
          <button
            type="button"
            class="compact"
            disabled={clues.length === 0}
            onClick={() => setState({ clues: clues.slice(0, -1) })}
          >
            {text.undo}
          </button>
          <button type="button" class="compact" onClick={onQuit}>
            {text.again}
          </button>
        </div>
      </section>
      <Scoreboard clues={clues} isWrong={(clue) => secret !== undefined && !fits(secret, clue)}>
        <HowTo />
      </Scoreboard>
    </div>
  );
}
