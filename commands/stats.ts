import { replyPublicly, unlessRefused } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { personOption } from '../src/bot/options.js';
import { showStats } from '../src/play/rankings/stats.js';
import { statsMessage } from '../src/views/screens/stats.js';

export const stats: Command = {
  definition: slashCommand('stats').addUserOption((option) =>
    described(option, 'player', 'option.player'),
  ),

  run(request) {
    const { context } = request;
    const player = personOption(request, 'player') ?? context.actor;
    return unlessRefused(request, showStats(context, player), (shown) =>
      replyPublicly(statsMessage(request.shared, shown)),
    );
  },
};
