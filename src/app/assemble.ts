import { randomInt } from 'node:crypto';
import { COMMANDS } from '../../commands/index.js';
import { createDispatch, type Wiring } from '../bot/dispatch.js';
import type { Dispatch } from '../bot/reply.js';
import { VERSION } from '../package.js';
import type { Services } from '../play/context.js';
import { isStorageFault } from '../store/database-faults.js';
import type { BotInfo } from '../views/screens/about.js';

interface Parts
  extends Pick<Wiring, 'emoji' | 'report'>,
    Pick<Services, 'store' | 'solver'>,
    Partial<Pick<Services, 'clock' | 'random'>>,
    Omit<BotInfo, 'version'> {}

export function assemble(parts: Parts): Dispatch {
  const { store, solver, clock = Date.now, random = randomInt, ...others } = parts;
  const { supportUrl, policies, ...wiring } = others;
  return createDispatch({
    ...wiring,
    commands: COMMANDS,
    isStorageFault,
    services: { store, solver, clock, random },
    botInfo: { version: VERSION, supportUrl, policies },
  });
}
