import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  type APIApplicationEmoji,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from 'discord-api-types/v10';
import { packagePath } from '../package.js';
import type { Application } from './application.js';

const EMOJI_FOLDER = packagePath('assets', 'emoji');

interface EmojiList {
  /** The application's emoji ids, by name. */
  readonly ids: ReadonlyMap<string, string>;
  /** The pictures in the folder that the application has no emoji for. */
  readonly missing: readonly string[];
}

export async function listEmoji(
  { id, rest }: Application,
  folder: string = EMOJI_FOLDER,
): Promise<EmojiList> {
  const files = await readdir(folder);
  const { items } = (await rest.get(
    Routes.applicationEmojis(id),
  )) as RESTGetAPIApplicationEmojisResult;
  const ids = new Map(items.map((emoji) => [emoji.name, emoji.id]));
  const names = files.filter((file) => file.endsWith('.png')).map((file) => basename(file, '.png'));
  return { ids, missing: names.filter((name) => !ids.has(name)) };
}

/** Uploads what is missing, and resolves with the ids of the whole set. */
export async function uploadEmoji(
  application: Application,
  folder: string = EMOJI_FOLDER,
): Promise<ReadonlyMap<string, string>> {
  const listed = await listEmoji(application, folder);
  const ids = new Map(listed.ids);
  for (const name of listed.missing) {
    const picture = await readFile(join(folder, `${name}.png`), 'base64');
    const emoji = (await application.rest.post(Routes.applicationEmojis(application.id), {
      body: { name, image: `data:image/png;base64,${picture}` },
    })) as APIApplicationEmoji;
    ids.set(name, emoji.id);
  }
  return ids;
}
