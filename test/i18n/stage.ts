import { expect } from 'vitest';
import { translatorFor } from '../../src/i18n/translator.js';
import { controlsOf, openTable, UPLOADED } from '../support/table.js';

/** As long as Discord allows, different for each player, and every character needs escaping. */
export function longestName(number: number): string {
  return number.toString(2).padStart(32, '0').replaceAll('0', '_').replaceAll('1', '*');
}

/** Each question is put to the real solver once, since every language asks the same ones. */
export function remembering(solver) {
  const answers = new Map();
  const once =
    (job) =>
    (player, ...question) => {
      const key = JSON.stringify([job, question]);
      if (!answers.has(key)) answers.set(key, solver[job](player, ...question));
      return answers.get(key);
    };
  const jobs = ['nextGuess', 'certainties', 'deduce', 'riddle', 'solution', 'bestGuess', 'review'];
  return {
    strategiesFor: (shape) => solver.strategiesFor(shape),
    ...Object.fromEntries(jobs.map((job) => [job, once(job)])),
  };
}

/** A table where everything is in one language and theme, and controls go by their keys. */
export async function openStage(language, theme, realSolver) {
  const solver = { ...realSolver };
  const table = openTable({ solver, emoji: UPLOADED });
  const t = translatorFor(language);

  function player(number, where = {}) {
    const locales = { locale: language, serverLocale: language };
    const member = table.player(number, { name: longestName(number), ...locales, ...where });
    return {
      ...member,
      /** Clicks each button in turn, on the answer to the one before. */
      async press(seen, ...keys) {
        let last = seen;
        for (const key of keys) last = await member.click(last, t(`button.${key}`));
        return last;
      },
      choose: (seen, key, choice) => member.pick(seen, t(key), choice),
      /** Clicks the button whose custom id ends so, for those that have no fixed label. */
      tap(seen, ending) {
        const found = controlsOf(seen).find(({ custom_id }) => ending.test(custom_id));
        expect(found, `${ending} on:\n${seen.text}`).toBeDefined();
        return member.act(seen, found.custom_id);
      },
    };
  }

  /** Plays with other answers from the solver. */
  async function pretending(jobs, play) {
    Object.assign(solver, jobs);
    await play();
    Object.assign(solver, realSolver);
  }

  const moderator = player(99, { mayManageMessages: true, mayManageServer: true });
  const panel = await moderator.choose(await moderator.command('server'), 'settings.theme', theme);
  await moderator.press(panel, 'apply');
  return { table, t, theme, player, moderator, pretending };
}
