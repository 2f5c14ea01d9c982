import { expect, onTestFinished } from 'vitest';
import { type StandInOptions, startStandIn } from '../../src/playground/discord/stand-in.js';
import { type Ending, launch, scratchFolder, settingsFor, startBot } from '../support/process.js';

export const PATIENT = { timeout: 60_000 };

/** A stand-in and a working folder for the real bin. A busy machine must not miss the deadline. */
export async function setUp(options: StandInOptions = {}) {
  const discord = await startStandIn({ deadlineMs: 60_000, ...options });
  onTestFinished(() => discord.close());
  const cwd = scratchFolder();
  return {
    discord,
    cwd,
    player: discord.member(),
    start: (env = {}) => startBot(discord, { cwd, env }),
    launch: (args, env = {}) => launch(args, { cwd, env: { ...settingsFor(discord), ...env } }),
  };
}

export function expectRefusal({ code, stderr }: Ending, words: string) {
  expect({ code, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    lines: [expect.stringContaining(words)],
  });
}
