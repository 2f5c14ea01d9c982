/** What other bots' guides, and hosting panels, call the token. */
const TOKEN_NAMES = /^(DISCORD|MASTERMIND)?(BOT|CLIENT|APP|API)?TOKEN$/;

/** Whether `given` is probably meant as the setting `name`. Case and separators are ignored. */
export function isNearMiss(given: string, name: string): boolean {
  const letters = lettersOf(given);
  if (name === 'DISCORD_TOKEN' && TOKEN_NAMES.test(letters)) return true;
  return withinOneSlip(letters, lettersOf(name));
}

function lettersOf(name: string): string {
  return name.toUpperCase().replace(/[_.-]/g, '');
}

/** A slip is a letter that is changed, added or dropped, or two that are swapped. */
function withinOneSlip(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
}
