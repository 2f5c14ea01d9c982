import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/package.js';
import { drawEmoji } from '../src/pictures/emoji.js';
import { DRAWN_THEMES, emojiName, MARKS } from '../src/pictures/types.js';

const folder = packagePath('assets', 'emoji');
mkdirSync(folder, { recursive: true });
for (const theme of DRAWN_THEMES) {
  for (const mark of MARKS) {
    const png = drawEmoji(theme, mark).encodeSync('png');
    writeFileSync(join(folder, `${emojiName(theme, mark)}.png`), png);
  }
}
console.log(`Drew ${DRAWN_THEMES.length * MARKS.length} emoji into ${folder}`);
