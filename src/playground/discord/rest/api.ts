import type { IncomingMessage, ServerResponse } from 'node:http';
import { append } from '../bounded.js';
import { BOT } from '../cast.js';
import type { World } from '../world.js';
import { applicationRoutes } from './application.js';
import { type Body, readBody } from './body.js';
import { callbackRoute, refuseRetriesDuring, useUpAnswer } from './callbacks.js';
import { channelRoutes } from './channel-posts.js';
import { commandRoutes } from './commands.js';
import { emojiRoutes } from './emojis.js';
import { type Answer, Rejection } from './errors.js';
import { Faults } from './faults.js';
import { roleRoutes } from './roles.js';
import type { LoggedRequest, Route, Violation } from './route.js';
import { webhookRoutes } from './webhooks.js';

const PREFIX = '/api/v10';
const VIOLATIONS_KEPT = 1000;
const UNAUTHORIZED: Answer = { status: 401, body: { message: '401: Unauthorized', code: 0 } };

export function send(response: ServerResponse, { status, body, headers }: Answer): void {
  const type = body === undefined ? {} : { 'content-type': 'application/json' };
  response.writeHead(status, { ...type, ...headers }).end(JSON.stringify(body));
}

/** Discord's REST API: finds the route, applies any fault and keeps the logs. */
export class Api {
  readonly faults = new Faults();
  readonly requests: LoggedRequest[] = [];
  readonly violations: Violation[] = [];
  readonly #world: World;
  readonly #routes: readonly Route[];

  constructor(world: World) {
    this.#world = world;
    this.#routes = [
      callbackRoute,
      webhookRoutes,
      channelRoutes,
      applicationRoutes,
      commandRoutes,
      emojiRoutes,
      roleRoutes,
    ].flatMap((routesOf) => routesOf(world));
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { settings, changes, network } = this.#world;
    const method = request.method ?? 'GET';
    const path = url.pathname.replace(PREFIX, '').replace('%40', '@');
    const route = this.#routes.find(({ pattern }) => pattern.test(`${method} ${path}`));
    const body = await readBody(request).catch((error: Error) => error);
    // A request that was cut off on its way, as by a kill, has no effect and gets no answer.
    if (!request.complete) return;
    const logged: LoggedRequest = {
      route: route?.name ?? 'unknown',
      method,
      path,
      query: url.search.slice(1),
      body: body instanceof Error ? undefined : body.json,
      uploads: body instanceof Error ? [] : body.uploads,
    };
    if (settings.history) append(this.requests, logged, settings.capacity);
    const authorized = route?.open || request.headers.authorization === `Bot ${settings.token}`;
    const run = (): Answer => (authorized ? this.#run(route, logged, body) : UNAUTHORIZED);

    const fault = this.faults.take(logged);
    await network.cross('request');
    const early = fault?.target.afterEffect ? run() : undefined;
    if (fault?.target.usesUpAnswer) useUpAnswer(this.#world, logged);
    if (fault?.target.refusesRetries)
      await refuseRetriesDuring(this.#world, logged, fault.delay?.());
    else if (fault?.delay) await fault.delay();
    const answer = fault?.outcome ?? early ?? run();
    if (network.lag?.answer) {
      // Members see the effect before the bot hears of it.
      const crossing = network.cross('answer');
      changes.announce();
      await crossing;
    }
    if (answer === 'reset') {
      response.destroy();
    } else {
      logged.status = answer.status;
      if (answer.status >= 400) logged.code = (answer.body as { code?: number }).code;
      response.setHeader('date', new Date(settings.now()).toUTCString());
      send(response, answer);
    }
    changes.announce();
  }

  #run(route: Route | undefined, logged: LoggedRequest, body: Body | Error): Answer {
    const { method, path } = logged;
    const complain = (problems: readonly string[]): void => {
      if (problems.length === 0) return;
      append(this.violations, { method, path, problems, body: logged.body }, VIOLATIONS_KEPT);
    };
    try {
      if (body instanceof Error) throw body;
      if (!route) throw new Rejection(0, ['the stand-in has no such route'], 404);
      const params = route.pattern.exec(`${method} ${path}`)?.groups ?? {};
      if (params.app && params.app !== BOT.id) throw new Rejection(10002, ['wrong application id']);
      const query = new URLSearchParams(logged.query);
      return route.answer({ method, params, query, ...body, complain });
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      complain(error.problems);
      return error.answer;
    }
  }
}
