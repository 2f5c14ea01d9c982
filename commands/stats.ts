import { announce, unlessRefused } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { personOption } from '../src/bot/options.js';
import { showStats } from '../src/play/rankings/stats.js';
import { statsMessage } from '../src/views/screens/stats.js';

export const stats: Command = {
  definition: slashCommand('stats').addUserOption((option) =>
    described(option, 'player', 'option.player'),
  ),

  run(request) {
    const { seat } = request;
    const player = personOption(request, 'player') ?? { id: seat.playerId, name: seat.playerName };
    return unlessRefused(request, showStats(seat, player), (shown) =>
      announce(statsMessage(request.shared, shown)),
    );
  },
};
