import type { Exchange } from '../exchange.js';
import { byUserInstall, MOST_FOLLOW_UPS } from '../installs.js';
import { LOADING } from '../shapes.js';
import type { World } from '../world.js';
import { type Answer, Rejection } from './errors.js';
import { blankPost, postAt, privacyOf, write } from './posts.js';
import type { Call, Route } from './route.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const WEBHOOK = '/webhooks/(?<app>\\d+)/(?<token>[^/]+)';

function exchangeOf(world: World, { params }: Call): Exchange {
  const exchange = world.exchanges.get(params.token ?? '');
  if (!exchange || exchange.age > TOKEN_LIFE_MS) throw new Rejection(50027);
  if (!exchange.originalId) throw new Rejection(10015);
  return exchange;
}

function change(world: World, call: Call): Answer {
  const exchange = exchangeOf(world, call);
  const { id = exchange.originalId } = call.params;
  const original = id === exchange.originalId;
  if (!original && !exchange.followUps.some((sent) => sent.id === id)) throw new Rejection(10008);
  const post = postAt(world, id);
  if (call.method === 'GET') return { status: 200, body: post.message };
  if (call.method === 'DELETE') {
    world.posts.delete(post.message.id);
    return { status: 204 };
  }
  const message = exchange.noting(() => write(world, post, call.json, call));
  if (original) exchange.record('edits', message);
  return { status: 200, body: message };
}

function followUp(world: World, call: Call): Answer {
  const exchange = exchangeOf(world, call);
  const original = world.posts.get(exchange.originalId ?? '');
  // Straight after a deferral, Discord fills in the loading message and posts nothing new.
  const loading = original && original.message.flags & LOADING ? original : undefined;
  const isCapped = byUserInstall(exchange.origin.channel);
  if (!loading && isCapped && exchange.followUps.length >= MOST_FOLLOW_UPS) {
    throw new Rejection(40094, [`a user's install allows ${MOST_FOLLOW_UPS} follow-ups`]);
  }
  const post = loading ?? blankPost(world, exchange, privacyOf(call.json));
  const message = exchange.noting(() => write(world, post, call.json, call));
  exchange.record(loading ? 'edits' : 'followUps', message);
  return { status: 200, body: message };
}

export function webhookRoutes(world: World): Route[] {
  const route = (name: Route['name'], pattern: string, answer: typeof change): Route => ({
    name,
    pattern: new RegExp(`^${pattern}$`),
    open: true,
    answer: (call) => answer(world, call),
  });
  return [
    route('original', `(GET|PATCH|DELETE) ${WEBHOOK}/messages/@original`, change),
    route('followUp', `(GET|PATCH|DELETE) ${WEBHOOK}/messages/(?<id>\\d+)`, change),
    route('followUp', `POST ${WEBHOOK}`, followUp),
  ];
}
