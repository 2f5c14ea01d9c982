import type { Key } from '../../i18n/catalogues.js';
import type { Board, FinishedBoard, GameSummary } from '../../play/outcomes/board.js';
import type { Leaderboard, Placing } from '../../play/rankings/outcomes.js';
import type { Button } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';

type PageOf<Each> = Each extends `help.${infer Page}.title` ? Page : never;
export type HelpPage = PageOf<Key>;

/** How a leaderboard words what it counts. */
export interface RankingView {
  /** The figures after a player's name. */
  result(look: Look, board: Leaderboard, placing: Placing): string;
  /** How the figures come about, for the footer. */
  rule(look: Look, board: Leaderboard): Line;
  emptyLine(look: Look, board: Leaderboard): string;
}

/** What shared screens ask of a mode. `Details` is what its module in `play` gives. */
export interface ModeView<Details = unknown> {
  readonly helpPage: HelpPage;
  /** A last paragraph for the mode's page of `/help`. */
  readonly helpNote?: Key;
  /** The mode's line in the list of ways to play. */
  readonly pitch: Key;
  /**
   * The button on `/help` that starts a game of this mode. The tests of secrecy and of each
   * language use it too.
   */
  startButton(look: Look): Button;
  title(look: Look, game: GameSummary<Details>): string;
  /** The lines under the palette. */
  headingLines(look: Look, board: Board<Details>): Line[];
  /** The line that stands in place of a score before the first guess. */
  openingLine(look: Look, board: Board<Details>): Line;
  /** The lines under the row that is being built. */
  keypadLines(look: Look, board: Board<Details>): Line[];
  /** What a form repeats of the board that it covers. */
  formRows(look: Look, board: Board<Details>): string[];
  giveUpQuestion(look: Look, board: Board<Details>): string;
  /** What a Restart costs, beyond the game. */
  restartWarning(look: Look, board: Board<Details>): Line;
  /** Replaces the usual verdict, where that would not be true of this mode. */
  verdict(look: Look, board: FinishedBoard<Details>): Line;
  /** The paragraphs under the verdict and the code. */
  endingParagraphs(look: Look, board: FinishedBoard<Details>): Line[][];
  /** The first buttons under a finished game. */
  nextButtons(look: Look, board: Board<Details>): Button[];
  /** An extra button under More. */
  moreButton?(look: Look): Button;
  /**
   * The line and button that lead back to the player's private game when the channel has none. Null
   * for a public mode.
   */
  readonly resume: ((look: Look) => { readonly text: string; readonly button: Button }) | null;
  /**
   * The mode's name in statistics. It is null where its games are listed by level, or are not
   * counted.
   */
  readonly statsName: Key | null;
  /** Set for a mode that has its own leaderboard, under the mode's name in `RANKINGS`. */
  readonly ranking?: RankingView;
}
