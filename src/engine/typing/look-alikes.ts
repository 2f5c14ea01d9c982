/** Each Cyrillic or Greek letter, followed by the Latin one that most fonts draw alike. */
const CYRILLIC = 'АA ВB ЕE ІI КK МM НH ОO РP СC ТT УY ХX аa еe іi кk оo рp сc уy хx';
const GREEK = 'ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κk οo ρp';

const pairsOf = (table: string): [string, string][] =>
  table.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]);

const INTO_ALPHABETS: readonly ReadonlyMap<string, string>[] = [
  new Map(pairsOf(`${CYRILLIC} ${GREEK}`)),
  ...[CYRILLIC, GREEK].map((table) => new Map(pairsOf(table).map(([own, latin]) => [latin, own]))),
];

interface LookAlike {
  readonly text: string;
  /** The first letter that was changed, and what it became. */
  readonly letter: string;
  readonly meant: string;
}

/** The words that look the same as this one, with its letters moved into one alphabet. */
export function lookAlikesOf(word: string): LookAlike[] {
  const letters = [...word];
  return INTO_ALPHABETS.flatMap((into) => {
    const letter = letters.find((each) => into.has(each));
    const meant = letter && into.get(letter);
    if (!letter || !meant) return [];
    return { text: letters.map((each) => into.get(each) ?? each).join(''), letter, meant };
  });
}
