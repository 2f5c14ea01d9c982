import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Command } from '../src/bot/command.js';
import { about } from './about.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { daily } from './daily.js';
import { giveup } from './giveup.js';
import { guess } from './guess.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { leaderboard } from './leaderboard.js';
import { privacy } from './privacy.js';
import { race } from './race.js';
import { review } from './review.js';
import { riddle } from './riddle.js';
import { server } from './server.js';
import { settings } from './settings.js';
import { solo } from './solo.js';
import { solve } from './solve.js';
import { start } from './start.js';
import { stats } from './stats.js';

export const COMMANDS: readonly Command[] = [
  start,
  guess,
  giveup,
  board,
  solo,
  race,
  leaderboard,
  stats,
  hint,
  review,
  solve,
  daily,
  riddle,
  challenge,
  settings,
  server,
  privacy,
  help,
  about,
];

export function commandDefinitions(): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return COMMANDS.map(({ definition }) => definition.toJSON());
}
