import { assemble } from '../../src/app/assemble.js';
import { MODE_NAMES } from '../../src/engine/modes.js';
import { makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { HELP_PAGES } from '../../src/views/screens/help.js';
import { openMode } from '../support/modes.js';
import { controlsOf, DAY } from '../support/table.js';
import { playFirstGame } from './first-game.js';
import { postMornings } from './morning.js';
import { usePanels } from './panels.js';
import { race } from './races.js';
import { keepRecords } from './records.js';
import { playSolo } from './solo.js';
import { answerRiddles, followDeductions, studyReview } from './tour-coach.js';
import { playDigitBoards } from './tour-digit-boards.js';
import { holdNights } from './tour-night.js';
import { bringLargestRows, bringOwnRows } from './tour-own-rows.js';
import { leaveAfterYears } from './tour-privacy.js';
import { keepResultsFair } from './tour-results.js';
import { compareDailies, playAnywhere, playByButtons } from './tour-together.js';
import { playTournaments } from './tour-tournaments.js';
import { mistypeDigits } from './tour-typed-digits.js';

const LONG_WORD = '|x'.repeat(40);
const busy = async () => ({ kind: 'busy' });

async function askAbout({ table, player }) {
  await player(1).press(await player(1).command('about'), 'privacy');
  const { store, dispatch } = table;
  const url = 'https://example.org/';
  const policies = () => ({ privacyUrl: url, termsUrl: url });
  table.dispatch = assemble({ store, emoji: () => new Map(), supportUrl: url, policies });
  await player(1).command('about');
  table.dispatch = dispatch;
}

async function learn({ player }) {
  const learner = player(1);
  const help = await learner.command('help');
  for (const page of HELP_PAGES) await learner.choose(help, 'help.pick', page);
  let lesson = await learner.press(help, 'tutorial', 'next');
  for (let question = 0; question < 3; question++) {
    lesson = await learner.tap(await learner.press(lesson, 'next'), /answer:\d:0$/);
  }
  lesson = await learner.press(lesson, 'next');
  await learner.press(lesson, 'firstGame');
  await player(75).press(lesson, 'firstGame');
  await learner.guess('1123');
  await learner.press(await learner.command('giveup'), 'again', 'restart', 'restart');
  await learner.command('giveup');
  const modes = await learner.tap(help, /help-modes/);
  await learner.press(await learner.press(modes, 'devious'), 'giveUp', 'giveUp');
  await learner.submit(await learner.press(modes, 'challenge'), '1234');
  await learner.command('giveup');
}

async function blunder({ table, player, pretending }) {
  const [starter, other] = [player(1), player(2)];
  for (const name of ['giveup', 'review', 'stats', 'leaderboard', 'gone', 'server']) {
    await other.command(name);
  }
  await other.command('leaderboard', { board: 'daily', period: 'week' });
  await other.act(undefined, 'gone');
  await starter.command('start', { pegs: 9 });
  await starter.command('start', { colours: 2, repeats: false });
  const board = await starter.command('start', { players: 'me' });
  table.hide('1234');
  await starter.command('start');
  await other.command('start');
  await other.guess('1111');
  await other.command('giveup');
  await other.act(board, makeId('review', board.message.live.subject.id));
  const played = await starter.guess('1111');
  const slips = ['', 'r'.repeat(500), LONG_WORD, 'yelow', 'bl r r r', 'p r r r', '9111', '1'];
  for (const typed of [...slips, '1111']) await starter.guess(typed);
  for (const typed of ['2r2b', '4 red', '1. rrb', 'ok red blue', 'r y g В', 'rygb 1b 2w'])
    await starter.guess(typed);
  await starter.guess('red or blue');
  // English names have no initials but the pegs' letters, so these need a Polish board.
  await player(1, { serverLocale: 'pl' }).guess('b n n');
  const warning = await starter.press(played, 'hint');
  await pretending({ deduce: busy }, () => starter.press(warning, 'takeHint'));
  const crash = () => Promise.reject(new Error('The worker crashed'));
  await pretending({ deduce: crash }, () => starter.press(warning, 'takeHint'));
  table.db.pragma('query_only = ON');
  await starter.guess('2222');
  table.restart();
  table.faults.splice(0, 2);
  await table.deliver(played.incoming);
  await starter.press(played, 'giveUp', 'cancel');
  await starter.command('giveup');
  await starter.press(played, 'giveUp');
}

async function playByTouch({ table, player }) {
  const [toucher, other] = [player(1), player(2)];
  const board = await toucher.command('start', { level: 'easy' });
  table.hide('1234');
  await toucher.press(await toucher.command('hint'), 'takeHint', 'hintCertain');
  let keypad = await toucher.press(board, 'guess', 'submit');
  await toucher.act(keypad, makeId('peg', board.message.live.subject.id, false, 8));
  for (const peg of [1, 1, 2, 5, 6, 3]) keypad = await toucher.tap(keypad, RegExp(`peg:.*${peg}$`));
  await other.submit(await other.press(board, 'type'), '2345');
  keypad = await toucher.press(keypad, 'submit', 'submit', 'more');
  keypad = await toucher.choose(keypad, 'keypad.pickDraft', 'copy 2345');
  await toucher.choose(await toucher.press(keypad, 'submit'), 'keypad.pickSlot', '2');
  await toucher.press(keypad, 'erase', 'clear', 'more', 'back', 'otherGames');
  await other.guess('1243');
  await toucher.press(await toucher.command('hint'), 'hintCertain', 'hintBest');
  await other.press(await other.guess('1234'), 'review', 'share');
  await player(1, { serverId: '200000000000000002' }).command('review');
}

async function takeHints({ table, player }) {
  const asker = player(1);
  await asker.command('start');
  table.hide('1234');
  for (const guess of ['2211', '3331']) await asker.guess(guess);
  await asker.press(await asker.command('hint'), 'takeHint', 'hintCertain');
  await asker.command('giveup');
}

async function playDaily({ table, player }) {
  const [winner, loser] = [player(3), player(4)];
  const keypad = await winner.command('daily');
  await winner.command('giveup');
  const [gameId] = parseId(controlsOf(keypad)[0].custom_id).values;
  await winner.act(keypad, makeId('ask-hint', gameId));
  const won = await winner.command('daily', { code: table.code() });
  await winner.press(await winner.press(won, 'share'), 'daily');
  await winner.press(won, 'review', 'share');
  await winner.press(keypad, 'submit');
  await winner.command('daily', { code: '1234' });
  await winner.command('leaderboard', { board: 'daily', period: 'month' });
  await winner.command('stats');
  await loser.command('daily', { code: table.code() === '1111' ? '2222' : '1111' });
  table.now += DAY;
  await loser.press(await loser.command('daily'), 'giveUp', 'giveUp', 'share');
}

async function challenge({ table, player }) {
  const [maker, breaker, other] = [player(1), player(2), player(3)];
  const invite = async () =>
    maker.submit(await maker.command('challenge', { opponent: breaker.user }), '1234');
  await maker.command('challenge', { opponent: maker.user });
  await player(1, { serverId: null }).command('challenge');
  await maker.press(await invite(), 'decline');
  await breaker.press(await invite(), 'decline');
  const invitation = await invite();
  await other.press(invitation, 'accept');
  await breaker.press(invitation, 'accept');
  await maker.guess('1234');
  await breaker.command('start');
  const ending = await breaker.guess('1234');
  await breaker.press(invitation, 'accept');
  await breaker.command('stats');
  await other.press(ending, 'swap');
  const rematch = await breaker.submit(await breaker.press(ending, 'swap'), '1234');
  await maker.press((await maker.press(rematch, 'accept')).followUps[0], 'giveUp');
  table.now += DAY;
  await other.command('giveup');
}

async function solve({ t, player, pretending }) {
  const maker = player(5);
  const score = async (seen, first, second) =>
    maker.tap(await maker.tap(seen, RegExp(first)), RegExp(second));
  await maker.command('solve', { strategy: LONG_WORD });
  await maker.suggest('solve', '');
  await pretending({ nextGuess: busy }, async () =>
    maker.press(await maker.command('solve'), 'continue'),
  );
  let game = await maker.press(await maker.command('giveup'), 'continue');
  for (const white of [4, 1]) await score(game, `white:${white}`, 'black:3');
  while (!game.buttons.includes(t('button.reveal'))) game = await score(game, 'white:0', 'black:0');
  game = await maker.submit(await maker.press(game, 'reveal'), '1234');
  game = await maker.press(await maker.choose(game, 'solve.goBack', '1'), 'undo');
  game = await maker.press(await score(game, 'black:1', 'white:1'), 'restart', 'cancel');
  game = await maker.press(game, 'restart', 'restart');
  await maker.press(await maker.press(game, 'correct'), 'review');
  await maker.press(game, 'correct');
  await maker.press(await maker.tap(await maker.command('help'), /help-modes/), 'solve');
}

async function rank({ table, player, moderator }) {
  const regular = player(6);
  for (let game = 0; game < 11; game++) {
    await regular.command('start');
    await regular.guess(table.code());
  }
  await regular.command('start', { guesses: 1 });
  table.hide('1234');
  await regular.guess('1111');
  await regular.command('stats');
  const direct = player(6, { serverId: null });
  await direct.command('start');
  await direct.command('start');
  await direct.guess(table.code());
  await direct.command('leaderboard');

  await moderator.suggest('server', 'new');
  await moderator.command('server', { timezone: LONG_WORD });
  const panel = await moderator.command('server', { timezone: 'Asia/Tokyo' });
  await moderator.press(await moderator.choose(panel, 'server.level', 'normal'), 'apply');
  const page = await moderator.press(panel, 'rankings');
  const without = await moderator.choose(page, 'ranked.takeOff', regular.user);
  await moderator.press(await moderator.choose(without, 'ranked.putBack', regular.user.id), 'back');
  const question = await moderator.press(panel, 'rankings', 'newSeason');
  await moderator.press(question, 'newSeason');
  await moderator.press(question, 'newSeason');
  await moderator.choose(await moderator.command('leaderboard'), 'season.pick', '1');
}

/** A mode that no other chapter knows of is still started, played, ended and reviewed. */
async function visitEveryMode({ table, player }) {
  for (const [index, mode] of MODE_NAMES.entries()) {
    const where = { channelId: `39000000000000000${index}` };
    const game = await openMode(table, mode, [player(70, where), player(71, where)], '1234');
    if (!game.takesGuesses) continue;
    if (game.guesses > 1) await game.guess('2345');
    for (const action of ['keypad', 'ask-hint', 'ask-give-up']) await game.act(action);
    await game.guess('1234');
    for (const action of ['give-up', 'review']) await game.act(action);
    await game.breaker.command('stats');
  }
}

async function leave({ player }) {
  const leaver = player(6);
  const preview = await leaver.choose(await leaver.command('settings'), 'settings.size', 'large');
  const pegs = await leaver.choose(await leaver.press(preview, 'pegs'), 'settings.paint', 'pink');
  await leaver.press(pegs, 'apply', 'reset');
  const privacy = await leaver.command('privacy');
  await leaver.press(privacy, 'export');
  await leaver.press(privacy, 'deleteData', 'deleteData');
  await player(1).command('board');
}

/** Every command, control and refusal, once. */
export const TOUR = [
  askAbout,
  leaveAfterYears,
  learn,
  blunder,
  mistypeDigits,
  playByTouch,
  playSolo,
  race,
  playTournaments,
  takeHints,
  followDeductions,
  studyReview,
  answerRiddles,
  bringOwnRows,
  bringLargestRows,
  playDaily,
  challenge,
  solve,
  rank,
  compareDailies,
  keepResultsFair,
  playAnywhere,
  playByButtons,
  keepRecords,
  usePanels,
  playFirstGame,
  playDigitBoards,
  visitEveryMode,
  leave,
  postMornings,
  holdNights,
];
