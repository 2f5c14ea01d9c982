import { randomInt } from 'node:crypto';
import { COMMANDS } from '../../commands/index.js';
import { createDispatch, type Wiring } from '../bot/dispatch.js';
import type { Dispatch } from '../bot/reply.js';
import { VERSION } from '../package.js';
import type { Table } from '../play/seat.js';

export interface Parts
  extends Pick<Wiring, 'painter' | 'emoji' | 'report'>,
    Pick<Table, 'store' | 'solver'>,
    Partial<Pick<Table, 'clock' | 'random'>> {
  readonly supportUrl?: string;
}

export function assemble(parts: Parts): Dispatch {
  const { store, solver, clock = Date.now, random = randomInt, supportUrl, ...wiring } = parts;
  return createDispatch({
    ...wiring,
    commands: COMMANDS,
    table: { store, solver, clock, random },
    edition: { version: VERSION, supportUrl },
  });
}
