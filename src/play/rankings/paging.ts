/** The lines on a page of a leaderboard. */
export const LEADERBOARD_PAGE_SIZE = 10;
/** A page of a list that is picked from has as many entries as one of Discord's menus holds. */
export const MENU_PAGE_SIZE = 25;

interface Paging {
  readonly page: number;
  readonly pages: number;
  /** The index of the page's first entry. */
  readonly first: number;
}

/**
 * Finds a page of a list of `count` entries. A page past the end gives the last one, because the
 * list may have shrunk since the button was made. An empty list has one page.
 */
export function pagingOf(count: number, size: number, asked: number): Paging {
  const pages = Math.max(1, Math.ceil(count / size));
  const page = Math.min(asked, pages - 1);
  return { page, pages, first: page * size };
}
