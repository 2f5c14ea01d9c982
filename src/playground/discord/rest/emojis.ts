import { problems } from '../checks/schema.js';
import type { Emoji, World } from '../world.js';
import { type Answer, Rejection, rejectAny } from './errors.js';
import type { Call, Route } from './route.js';

const IMAGE = /^data:(image\/(?:png|jpe?g|gif|webp|avif));base64,(.+)$/;

function emojiJson({ id, name }: Emoji): unknown {
  return { id, name, roles: [], require_colons: true, managed: false, animated: false };
}

function create(world: World, { json }: Call): Answer {
  const { name, image } = (json ?? {}) as { name?: unknown; image?: unknown };
  const [, type = '', base64 = ''] = IMAGE.exec(String(image)) ?? [];
  const data = Buffer.from(base64, 'base64');
  rejectAny(
    problems(
      [typeof name !== 'string' || !/^\w{2,32}$/.test(name), 'name: must be 2 to 32 of a-z 0-9 _'],
      [[...world.emojis.values()].some((other) => other.name === name), 'name: already taken'],
      [data.length === 0, 'image: must be the data URI of an image'],
      [data.length > 256 * 1024, 'image: over 256 KiB'],
    ),
  );
  if (world.emojis.size >= 2000) throw new Rejection(30008);
  const emoji = { id: world.nextId(), name: String(name), type, data };
  world.emojis.set(emoji.id, emoji);
  return { status: 201, body: emojiJson(emoji) };
}

export function emojiRoutes(world: World): Route[] {
  return [
    {
      name: 'emojis',
      pattern: /^GET \/applications\/(?<app>\d+)\/emojis$/,
      answer: () => ({ status: 200, body: { items: [...world.emojis.values()].map(emojiJson) } }),
    },
    {
      name: 'emojis',
      pattern: /^POST \/applications\/(?<app>\d+)\/emojis$/,
      answer: (call) => create(world, call),
    },
    {
      name: 'emojis',
      pattern: /^DELETE \/applications\/(?<app>\d+)\/emojis\/(?<id>\d+)$/,
      answer: ({ params }) => {
        if (!world.emojis.delete(params.id ?? '')) throw new Rejection(10014);
        return { status: 204 };
      },
    },
  ];
}
