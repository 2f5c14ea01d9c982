import { register } from 'tsx/esm/api';
import { vi } from 'vitest';

// This runs before each test file, and tsx must be registered only once in a process.
globalThis.unregisterTsx ??= register();

// Test files share a process, the libraries and the source, but none inherits another's helpers,
// clock or spies.
vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
