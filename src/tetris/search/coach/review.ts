import { ok, type Result, refuse } from '../../../result.ts';
import type { Piece } from '../../pieces.ts';
import type { Replay } from '../../replay.ts';
import { type Aim, aimOf } from '../bot/aims.ts';
import { isSearchable } from '../placements/board.ts';
import { type Decision, decisionsOf } from './decisions.ts';
import { type Finesse, finesseOf, type Hesitations, hesitationsOf, type Moment, momentOf } from './habits.ts';
import { freshValue, judge, type Verdict } from './judge.ts';
import { type Reason, reasonFor } from './reasons.ts';
import { type Step, stepsOf } from './steps.ts';

const MOST_PIECES = 2000;
const MOST_EXPLAINED = 5;
/** A placement that loses this much is a mistake. The unit is about one row of attack. */
const MISTAKE = 1.5;
/** A lost game is graphed as no worse than this, or it would flatten all the rest. */
const GRAPH_EDGE = 15;
/** Every placement gets a quick look, and this share of them, the costliest, a long one. */
const NODES = { quick: 6000, long: 30_000 };
const SECOND_LOOKS = 0.12;

export interface Mistake extends Moment {
  loss: number;
  reason: Reason;
  /** What the player could see: the hold box, then the piece in play and the previews. */
  hold: Piece | null;
  queue: readonly Piece[];
  played: Step;
  better: Step[];
}

export interface Review {
  aim: Aim;
  /** In the game. Past a limit, only the first are reviewed. */
  pieces: number;
  /** For each piece that was reviewed: the value after it, where an empty field is about 0, and what it lost against the best. */
  placements: { value: number; loss: number; mistake: boolean }[];
  /** The costliest mistakes, worst first. */
  mistakes: Mistake[];
  finesse: Finesse;
  hesitations: Hesitations;
}

export type ReviewRefusal = 'unsupported-field' | 'no-pieces';

/** The same replay always gets the same review. `progress` is told the share that is done, from 0 to 1. */
export function reviewGame(
  replay: Replay,
  progress: (share: number) => void = () => {},
): Result<Review, ReviewRefusal> {
  if (!isSearchable(replay.rules)) return refuse('unsupported-field');
  const { decisions, pieces, ending } = decisionsOf(replay, MOST_PIECES);
  const [first] = decisions;
  if (!first) return refuse('no-pieces');
  const aim = aimOf(replay.mode);
  // With the finish in sight, the stack that is left behind no longer matters.
  const lastJudged = ending === 'finished' ? pieces - replay.rules.previews - 1 : pieces;
  const par = freshValue(first.situation, aim, NODES.quick);
  const isMistake = ({ loss }: Verdict) => loss >= MISTAKE;
  const verdicts = verdictsOn(decisions, aim, progress).map((verdict) =>
    verdict.decision.number > lastJudged ? { ...verdict, loss: 0 } : verdict,
  );
  return ok({
    aim,
    pieces,
    placements: verdicts.map((verdict) => ({
      value: rounded(Math.max(verdict.value - par, -GRAPH_EDGE)),
      loss: rounded(Math.min(verdict.loss, GRAPH_EDGE)),
      mistake: isMistake(verdict),
    })),
    mistakes: costliest(verdicts.filter(isMistake), MOST_EXPLAINED).map((verdict) => explain(verdict, aim)),
    finesse: finesseOf(decisions),
    hesitations: hesitationsOf(decisions),
  });
}

const rounded = (value: number) => Math.round(value * 100) / 100;

const costliest = (verdicts: Verdict[], count: number) => verdicts.toSorted((a, b) => b.loss - a.loss).slice(0, count);

function verdictsOn(decisions: readonly Decision[], aim: Aim, progress: (share: number) => void): Verdict[] {
  const secondLooks = Math.min(decisions.length, Math.max(MOST_EXPLAINED, Math.ceil(decisions.length * SECOND_LOOKS)));
  const work = decisions.length * NODES.quick + secondLooks * NODES.long;
  let done = 0;
  function look(decision: Decision, nodes: number): Verdict {
    const verdict = judge(decision, aim, nodes);
    done += nodes;
    progress(done / work);
    return verdict;
  }
  const verdicts = decisions.map((decision) => look(decision, NODES.quick));
  for (const { decision } of costliest(verdicts, secondLooks))
    verdicts[decision.number - 1] = look(decision, NODES.long);
  return verdicts;
}

function explain(verdict: Verdict, aim: Aim): Mistake {
  const { decision, best, loss } = verdict;
  const { situation } = decision;
  const [played] = stepsOf(situation, [decision.played]) as [Step];
  const better = stepsOf(situation, best);
  const reason = reasonFor(verdict, played, better, aim);
  return {
    ...momentOf(decision),
    loss: rounded(loss),
    reason,
    hold: situation.hold,
    queue: situation.queue,
    played,
    better,
  };
}
