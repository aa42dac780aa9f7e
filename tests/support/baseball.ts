import { playGuess } from '../../src/arcade/baseball/play.ts';
import { startGame } from '../../src/arcade/baseball/start.ts';

/** The round after these guesses. */
export async function guessAll(arcade, round, guesses) {
  let latest = round;
  for (const guess of guesses) {
    const played = await playGuess(arcade, round.key, guess);
    if (!played.ok) throw new Error(`${guess}: ${played.error}`);
    latest = played.value;
  }
  return latest;
}

export async function playedGame(arcade, player, guesses, { rules = undefined, secret = '713' } = {}) {
  return guessAll(arcade, await startGame(arcade, player, 'web', { rules, secret }), guesses);
}

/** A time zone in which the day won't change during a test. */
export function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}
