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
  /** A last paragraph for its page of `/help`. */
  readonly helpNote?: Key;
  /** Its line among the ways to play. */
  readonly pitch: Key;
  /** Begins a game of it, from `/help`. The tests of secrecy and of each language go in by this. */
  startButton(look: Look): Button;
  title(look: Look, game: GameSummary<Details>): string;
  /** Under the palette. */
  headingLines(look: Look, board: Board<Details>): Line[];
  /** In place of a score, before the first guess. */
  openingLine(look: Look, board: Board<Details>): Line;
  /** Under the row being built. */
  keypadLines(look: Look, board: Board<Details>): Line[];
  /** What a form repeats of the board that it covers. */
  formRows(look: Look, board: Board<Details>): string[];
  giveUpQuestion(look: Look, board: Board<Details>): string;
  /** What a Restart costs, beyond the game. */
  restartWarning(look: Look, board: Board<Details>): Line;
  /** In place of the usual verdict, where that would not be true of this mode. */
  verdict(look: Look, board: FinishedBoard<Details>): Line;
  /** Under the verdict and the code. */
  endingLines(look: Look, board: FinishedBoard<Details>): Line[];
  /** The first buttons of its ending. */
  nextButtons(look: Look, board: Board<Details>): Button[];
  /** A button of its own under More. */
  moreButton?(look: Look): Button;
  /** Points to the player's private game, where the channel has none. Null for a public mode. */
  readonly resume: ((look: Look) => { readonly text: string; readonly button: Button }) | null;
  /** Its name in statistics. Null where its games go by their level, or are not counted. */
  readonly statsName: Key | null;
  /** For a mode with a leaderboard of its own, which bears the mode's name in `RANKINGS`. */
  readonly ranking?: RankingView;
}
