import Database from 'better-sqlite3';
import { ComponentType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { assemble } from '../../src/app/assemble.js';
import { createStore } from '../../src/store/store.js';
import { openStage, remembering } from '../i18n/stage.js';
import { TOUR } from '../i18n/tour.js';
import { solverForFile } from '../play/stories.js';
import { seeded } from '../solver/plain.js';
import { controlsOf } from '../support/table.js';

const solver = remembering(solverForFile());
const painter = { paint: async () => Buffer.from('png'), close: async () => {} };

const usable = (screen) => controlsOf(screen).filter(({ disabled }) => !disabled);
/** Controls that differ only in a number, such as a game or a peg, are of one kind. */
const kindOf = ({ custom_id }) => custom_id.slice(2).replace(/\d+/g, '#');

/** SQLite opens a copy in memory only if bytes 18 and 19 say that it has no write-ahead log. */
const copyOf = (db) => db.serialize().fill(1, 18, 20);

/** Each different screen of the tour, with its viewer, and the database and time when it came. */
async function screensOfTour() {
  const stage = await openStage('en', 'classic', solver);
  const { table } = stage;
  const { deliver } = table;
  const screens = new Map();
  table.deliver = async (incoming) => {
    const answer = await deliver(incoming);
    for (const screen of answer ? [answer, ...answer.followUps] : []) {
      const kinds = usable(screen).map(kindOf).join();
      if (!kinds || screens.has(kinds)) continue;
      screens.set(kinds, { screen, viewer: incoming, copy: copyOf(table.db), now: table.now });
    }
    return answer;
  };
  for (const chapter of TOUR) await chapter(stage);
  return [...screens.values()];
}

let sent = 0;

/** A bot of its own, as the tour left it at this screen. `tap` gives the screens of the reply. */
function returnTo({ viewer, copy, now }) {
  const db = new Database(copy);
  const dispatch = assemble({
    store: createStore(db),
    solver,
    painter,
    random: seeded(1),
    clock: () => now,
    emoji: () => new Map(),
    report: (error) => expect.unreachable(error.stack),
  });

  async function tap(screen, control, sentAt) {
    const people = control.type === ComponentType.UserSelect ? [viewer.user] : [];
    const values = control.options ? [control.options.at(-1).value] : people.map(({ id }) => id);
    const controls = usable(screen).map(({ custom_id }) => custom_id);
    const message = { id: screen.id ?? '1', content: screen.message.content ?? '', controls };
    const source = screen.private ? 'private' : 'public';
    const input = { kind: 'action', customId: control.custom_id, source, message, values, people };
    const reply = await dispatch({ ...viewer, id: String(++sent), sentAt, input });

    const settled = reply.kind === 'deferral' ? await reply.pending : reply;
    const first = [reply.kind, reply.becomes].includes('update')
      ? { id: message.id, private: screen.private }
      : { id: '2', private: reply.private || reply.becomes === 'private' };
    const screens = [
      { ...first, message: settled.message },
      ...(settled.followUps ?? []).map((post) => ({ ...post, id: '3' })),
    ].filter((each) => each.message);
    return { screens, isAnswered: screens.length > 0 || reply.kind === 'modal' };
  }

  /** Taps, and says what came of it. */
  async function outcomeOf(screen, control, sentAt) {
    const before = db.serialize();
    const { isAnswered } = await tap(screen, control, sentAt);
    return { isAnswered, isStored: !db.serialize().equals(before) };
  }

  return { tap, outcomeOf, close: () => db.close() };
}

test('after any control of the tour, a new one does nothing at 0.5 s and counts at 0.8 s', async () => {
  const tried = new Set();
  const stored = [];
  for (const place of await screensOfTour()) {
    const old = usable(place.screen).map(({ custom_id }) => custom_id);
    for (const first of usable(place.screen)) {
      const scout = returnTo(place);
      const { screens } = await scout.tap(place.screen, first, 0);
      scout.close();

      for (const next of screens) {
        for (const second of usable(next)) {
          const pair = `${kindOf(first)} then ${kindOf(second)}`;
          if (old.includes(second.custom_id) || tried.has(pair)) continue;
          tried.add(pair);

          const bot = returnTo(place);
          await bot.tap(place.screen, first, 0);
          const hasty = await bot.outcomeOf(next, second, 500);
          expect(hasty, pair).toEqual({ isAnswered: false, isStored: false });
          const meant = await bot.outcomeOf(next, second, 800);
          expect(meant.isAnswered, pair).toBe(true);
          if (meant.isStored) stored.push(pair);
          bot.close();
        }
      }
    }
  }
  // These show that the search reaches the taps that matter, and that the comparison sees them.
  expect(stored).toEqual(
    expect.arrayContaining([
      'server-ask-season:# then server-end-season:#:#',
      'server-ask-stop:#:post then server-stop:#:post',
      'solve-undo:#:#:# then solve-undo:#:#:#',
      'ask-give-up:# then give-up:#',
      'ask-erase then erase',
    ]),
  );
});
