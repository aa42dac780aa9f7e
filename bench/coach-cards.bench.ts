import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { recordReplay } from '../src/tetris/recording/record-replay.ts';
import { decisionsOf } from '../src/tetris/search/coach/decisions.ts';
import { judge, NODES } from '../src/tetris/search/coach/judge.ts';
import { MISTAKE } from '../src/tetris/search/coach/review.ts';
import { reviewRecording } from '../src/tetris/search/coach/review-game.ts';
import { readTetrioFile } from '../src/tetris/tetrio/read-file.ts';
import { botGame } from '../tests/support/bot-game.ts';
import { report, reportShare } from './measure.ts';
import { gainInPlay } from './play-out.ts';

const OWN = {
  levels: ['beginner', 'easy', 'normal', 'hard'],
  seeds: Array.from({ length: 12 }, (_, index) => 201 + index),
  pieces: 100,
  garbagePerPiece: 0.3,
};

const ownGames = () =>
  OWN.levels.flatMap((level) => OWN.seeds.map((seed) => recordReplay(botGame(level, { ...OWN, seed }).replay)));

/** Both sides of every round of the `.ttrm` and `.ttrm.gz` files whose names match. */
function importedGames(folder, names) {
  const files = readdirSync(folder).filter((name) => /\.ttrm(\.gz)?$/.test(name) && names.test(name));
  return files.flatMap((name) => {
    const bytes = readFileSync(join(folder, name));
    const rounds = readTetrioFile(`${name.endsWith('.gz') ? gunzipSync(bytes) : bytes}`).value ?? [];
    return rounds.flatMap(({ sides = [] }) => sides.map(({ recording }) => recording));
  });
}

function checkedCardsOf(recording) {
  const { ruleset, locks } = recording;
  const decisions = decisionsOf(recording);
  return (reviewRecording(recording).value?.mistakes ?? []).map(({ number, better, played }) => {
    const decision = decisions[number - 1];
    const position = { ruleset, lock: locks[number - 1], situation: decision.situation };
    const deepLoss = judge(decision, 'attack', { nodes: NODES.deep }).loss;
    return { gain: gainInPlay(position, better[0], played), deepLoss };
  });
}

function measure(name, recordings) {
  const cards = recordings.flatMap(checkedCardsOf);
  const about = `coach's cards, ${name}`;
  const target = { atLeast: 85 };
  report(`${about}, ${recordings.length} games`, cards.length / recordings.length, 'cards a game');
  reportShare(`${about}: the advised move does better in play`, cards, ({ gain }) => gain > 0, target);
  report(`${about}: its mean gain`, cards.reduce((sum, { gain }) => sum + gain, 0) / cards.length, 'rows');
  reportShare(`${about}: still a mistake at 20 times the search`, cards, ({ deepLoss }) => deepLoss >= MISTAKE, target);
}

export default function () {
  const { TETRIO_FOLDER, TETRIO_FILES = '' } = process.env;
  measure('our own games', ownGames());
  if (TETRIO_FOLDER) measure('TETR.IO rounds', importedGames(TETRIO_FOLDER, new RegExp(TETRIO_FILES)));
  else console.log("coach's cards: set TETRIO_FOLDER to a folder of .ttrm files to measure on those too");
}
