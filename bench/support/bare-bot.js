// The baseline. It is plain JavaScript, so that no loader adds to its memory.
import { Client, Events, Options } from 'discord.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token, DATABASE_PATH: path } = process.env;
if (!api) throw new Error('DISCORD_API_URL must name the stand-in.');

// The options of src/discord/gateway.ts.
const client = new Client({
  intents: [],
  shards: 'auto',
  rest: { api },
  makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  sweepers: { threads: { interval: 3600, filter: () => () => true } },
});

/** Given a database, it commits one row before each reply: the least that a durable bot can do. */
async function openMoves() {
  const { default: Database } = await import('better-sqlite3');
  const db = new Database(path);
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (id, guess)');
  return db.prepare('INSERT INTO moves (id, guess) VALUES (?, ?)');
}
const insertMove = path ? await openMoves() : undefined;

client.on(Events.InteractionCreate, (interaction) => {
  insertMove?.run(interaction.id, interaction.options.getString('code'));
  return interaction.reply('1 black, 2 white');
});

client.once(Events.ClientReady, async ({ application }) => {
  const code = { type: 3, name: 'code', description: 'A row', required: true };
  await application.commands.set([{ name: 'guess', description: 'Play a row', options: [code] }]);
  console.log('Ready.');
});

await client.login(token);
