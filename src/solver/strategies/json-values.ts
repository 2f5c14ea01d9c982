/** For a key that is a whole number, V8 makes room in the object as for a list of that length. */
const NUMBER_KEY = /"(\d|\\u003\d){1,10}"\s*:/y;
const NUMBER_KEY_WEIGHT = 8;

/** How many values parsing this JSON would make or make room for, without making them. */
export function countJsonValues(text: string): number {
  let values = 1;
  let inString = false;
  let justOpened = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (inString) {
      if (mark === '\\') at++;
      else inString = mark !== '"';
    } else if (mark > ' ') {
      if (mark === ',' || (justOpened && mark !== ']' && mark !== '}')) values++;
      justOpened = mark === '[' || mark === '{';
      inString = mark === '"';
      NUMBER_KEY.lastIndex = at;
      if (inString && NUMBER_KEY.test(text)) values += NUMBER_KEY_WEIGHT - 1;
    }
  }
  return values;
}
