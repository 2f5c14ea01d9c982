import { controlsOf, type Player, type Seen } from './table.js';

const menuOf = (seen: Seen) =>
  controlsOf(seen).find(({ custom_id }) => custom_id.endsWith(':language'));

/** The pages of a panel's language menu, from the one that is open, each with its message. */
export async function languagePages(player: Player, panel: Seen) {
  const pages = [];
  for (let seen = panel; ; ) {
    const menu = menuOf(seen);
    const turn = menu.options.find(({ value }) => value.startsWith('page '));
    if (pages.length > 0 && turn.value === pages[0].turn.value) return pages;
    pages.push({ seen, menu, turn, options: menu.options.filter((option) => option !== turn) });
    if (!turn) return pages;
    seen = await player.pick(seen, menu.placeholder, turn.value);
  }
}

/** Every language that a panel offers. */
export async function offeredLanguages(player: Player, panel: Seen) {
  const pages = await languagePages(player, panel);
  return pages.flatMap(({ options }) => options.filter(({ value }) => value !== 'follow'));
}

/** Turns to the language's page, and picks it. */
export async function pickLanguage(player: Player, panel: Seen, language: string) {
  const pages = await languagePages(player, panel);
  const { seen, menu } = pages.find(({ options }) =>
    options.some(({ value }) => value === language),
  );
  return player.pick(seen, menu.placeholder, language);
}
