import { vi } from 'vitest';

// Test files share a process and its libraries, but none inherits another's modules, clock or spies.
vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
