import loadWabt from 'wabt';
import { LIMITS } from '../src/engine/rules.js';
import { kernelFile } from '../src/solver/search/kernel-layout.js';
import { kernelSource } from '../src/solver/search/kernel-source.js';
import { writeOutput } from './output.js';

export async function buildKernel(): Promise<void> {
  const wabt = await loadWabt();
  for (let pegs: number = LIMITS.pegs.min; pegs <= LIMITS.pegs.max; pegs++) {
    const module = wabt.parseWat(`kernel-${pegs}.wat`, kernelSource(pegs), { simd: true });
    module.validate();
    writeOutput(kernelFile(pegs), module.toBinary({}).buffer);
    module.destroy();
  }
}
