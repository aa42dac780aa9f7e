import type { Arcade, Player } from '../../arcade/arcade.ts';
import { playGuess, startGame } from '../../arcade/baseball/play.ts';
import { findGame, listGames, statisticsOf } from '../../arcade/baseball/records.ts';
import { type Attempt, judge } from '../../baseball/attempt.ts';
import { isGivingUp, parseCommand } from '../../baseball/command.ts';
import { type Digits, parseDigits } from '../../baseball/digits.ts';
import { attemptsOf, isWon } from '../../baseball/game.ts';
import { baseballMessages } from '../../messages/baseball.ts';
import { formatMinute } from '../../messages/format.ts';
import type { Terminal } from '../terminal.ts';

/** The menu, and what each of its entries prints. */
export class BaseballConsole {
  private readonly text;

  /** `secrets` are used up by the next games, in order. */
  constructor(
    private readonly arcade: Arcade,
    private readonly player: Player,
    private readonly terminal: Terminal,
    private readonly secrets: Digits[],
  ) {
    this.text = baseballMessages[arcade.settings.language];
  }

  async run(): Promise<void> {
    while ((await this.serveMenu()) === 'again') this.terminal.print();
    this.terminal.print('', this.text.console.goodbye);
  }

  private async serveMenu(): Promise<'again' | 'quit'> {
    this.terminal.print(this.text.console.menu);
    const line = await this.terminal.ask();
    if (line === undefined) return 'quit';
    const parsed = parseCommand(line);
    if (!parsed.ok) {
      this.complain(this.text.console.unknownCommand);
      return 'again';
    }
    const command = parsed.value;
    if (command.kind === 'quit') return 'quit';
    if (command.kind === 'play') return this.play();
    if (command.kind === 'list') await this.list(command.tries);
    else if (command.kind === 'replay') await this.replay(command.id);
    else await this.statistics();
    return 'again';
  }

  private async play(): Promise<'again' | 'quit'> {
    const { terminal, text } = this;
    let game = startGame(this.arcade, this.secrets.shift());
    terminal.print('', text.drawn, '');
    while (!isWon(game)) {
      const line = await terminal.ask(text.console.prompt);
      if (line === undefined) return 'quit';
      if (isGivingUp(line)) {
        terminal.print('', text.gaveUp(game.secret), text.console.gameEnd);
        return 'again';
      }
      const guess = parseDigits(line);
      if (!guess.ok) {
        this.complain(text.badDigits[guess.error]);
        continue;
      }
      game = await playGuess(this.arcade, this.player, game, guess.value);
      terminal.print(this.hint(judge(game.secret, guess.value)));
    }
    this.congratulate();
    return 'again';
  }

  private async replay(id: number): Promise<void> {
    const { terminal, text } = this;
    const game = await findGame(this.arcade, this.player, id);
    if (!game) return this.complain(text.noSuchGame(id));
    terminal.print('', text.drawn, '');
    for (const attempt of attemptsOf(game)) terminal.print(text.console.prompt + attempt.digits, this.hint(attempt));
    this.congratulate();
  }

  private async list(tries?: number): Promise<void> {
    const { terminal, text } = this;
    const games = await listGames(this.arcade, this.player, tries);
    const rows = games.map(({ id, startedAt, endedAt, guesses }) =>
      text.record(id, formatMinute(startedAt), formatMinute(endedAt), guesses.length),
    );
    terminal.print('', rows.join('\n') || text.noRecords);
    if (terminal.onScreen && games.length > 0) terminal.print(terminal.styled('dim', text.console.listTip));
    terminal.print('', text.console.recordsEnd);
  }

  private async statistics(): Promise<void> {
    const { text } = this;
    const figures = await statisticsOf(this.arcade, this.player);
    const lines = figures
      ? [text.fewest(figures.fewest), text.most(figures.most), text.average(figures.average)]
      : [text.noRecords];
    this.terminal.print('', ...lines, '', text.console.statisticsEnd);
  }

  /** In a ballpark scoreboard's colours: balls green, strikes yellow. */
  private hint({ strikes, balls, nothing }: Attempt): string {
    const { terminal, text } = this;
    if (nothing) return terminal.styled('dim', text.hint({ strikes, balls }));
    const parts = [
      balls && terminal.styled('green', text.hint({ balls, strikes: 0 })),
      strikes && terminal.styled('yellow', text.hint({ strikes, balls: 0 })),
    ];
    return parts.filter(Boolean).join(' ');
  }

  private congratulate(): void {
    this.terminal.print('', this.terminal.styled('bold', this.text.won), this.text.console.gameEnd);
  }

  private complain(cause: string): void {
    this.terminal.print(this.terminal.styled('red', `[ERROR] ${cause}`));
  }
}
