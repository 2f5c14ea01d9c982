/** How many values parsing this JSON would make, without making them. */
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
    }
  }
  return values;
}
