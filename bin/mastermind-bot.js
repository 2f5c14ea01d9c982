#!/usr/bin/env node
import { existsSync } from 'node:fs';

const entry = new URL('../dist/src/cli/main.js', import.meta.url);

function refuse(line) {
  console.error(line);
  process.exit(1);
}

// Output that cannot be written must not end a game, so it is reported at the end.
let outputFault;

// A reader that leaves early, as `head` does, is no fault.
function noteOutputFault(error) {
  if (error?.syscall && error.code !== 'EPIPE') outputFault ??= error;
}

// Workers and sockets may outlive the work, so the process is ended, once its output has gone.
function exit(status) {
  process.stdout.write('', (error) => {
    noteOutputFault(error);
    const lost = outputFault && status === 0;
    const line = lost ? `Could not write the output (${outputFault.message}).\n` : '';
    process.stderr.write(line, () => process.exit(lost ? 1 : status));
  });
}

// As `engines` in package.json. Older releases cannot load some dependencies' modules.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  refuse(
    `mastermind-bot needs Node 20.19 or a later 20, or 22.12 or later, and this is Node ${process.versions.node}.`,
  );
}
if (!existsSync(entry)) refuse('mastermind-bot is not built. Run "npm ci" in its folder.');

process.stdout.on('error', noteOutputFault);
// Work that ends calls `exit`. Node would report success for work that waits on nothing for ever.
process.once('beforeExit', () => {
  refuse('mastermind-bot stopped with its work unfinished. Run it again, or run its "doctor".');
});
import(entry.href).then(({ main }) => main(process.argv.slice(2))).then(exit);
