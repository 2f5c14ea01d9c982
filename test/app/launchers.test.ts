import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { cleanUp, launch, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const read = (path) => readFileSync(packagePath(path), 'utf8');

/** Root may write anywhere, so it runs the script as the image's own user. */
const USER = process.getuid() === 0 ? { uid: 1000, gid: 1000 } : {};

/** Runs the image's entry point, with a bot that only says how it was started. */
function enter(subcommand, dataMode, env = {}) {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o755);
  mkdirSync(join(cwd, 'data'));
  chmodSync(join(cwd, 'data'), dataMode);
  writeFileSync(join(cwd, 'mastermind-bot'), '#!/bin/sh\necho "$1 $HEALTH_PORT"', { mode: 0o755 });
  return spawnSync('sh', ['-c', read('deploy/docker-entrypoint.sh'), 'sh', subcommand], {
    ...USER,
    cwd,
    env: { PATH: `${cwd}:/usr/bin:/bin`, ...env },
    encoding: 'utf8',
  });
}

test('every launcher gives Node the options for memory that the manual gives', () => {
  const [, options] = /NODE_OPTIONS="(.+)"/.exec(read('docs/running.md'));
  const launchers = [
    'package.json',
    'Dockerfile',
    'deploy/mastermind-bot.service',
    'deploy/start-bot.cmd',
  ];
  expect(launchers.filter((path) => !read(path).includes(options))).toEqual([]);
  const env = { NODE_OPTIONS: options };
  expect(spawnSync(process.execPath, ['-e', ''], { env }).status).toBe(0);
});

test.each([
  ['', '9090'],
  ['8080', '8080'],
  ['off', 'off'],
])('in Docker, HEALTH_PORT=%s is %s', (HEALTH_PORT, port) => {
  expect(enter('run', 0o777, { HEALTH_PORT })).toMatchObject({
    status: 0,
    stdout: `run ${port}\n`,
    stderr: '',
  });
});

test('in Docker, a mounted folder that the bot may not write ends in what to type', () => {
  const advice = expect.stringMatching(/not write to data\. .* sudo chown -R \d+:\d+ /);
  expect(enter('run', 0o555)).toMatchObject({ status: 1, stdout: '', stderr: advice });
  const onlyBackups = { DATABASE_PATH: '/tmp/bot.db', BACKUP_DIR: 'data' };
  expect(enter('run', 0o555, onlyBackups)).toMatchObject({ status: 0, stderr: advice });
  expect(enter('backup', 0o555)).toMatchObject({ status: 0, stderr: '' });
});

test("Docker's health check follows /healthz", async () => {
  const statuses = [200, 503];
  const server = createServer((request, response) => {
    response.writeHead(request.url === '/healthz' ? statuses.shift() : 404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const command = [process.execPath, packagePath('deploy', 'health-check.js')];
  const check = async (HEALTH_PORT) =>
    (await launch([], { command, cwd: scratchFolder(), env: { HEALTH_PORT } }).ended).code;
  const port = String(server.address().port);
  expect([await check(port), await check(port), await check('off')]).toEqual([0, 1, 0]);
});
