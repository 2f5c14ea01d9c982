// Docker's health check. It does not pass through the entry point, so it repeats that default.
const port = Number(process.env.HEALTH_PORT || 9090);

// With HEALTH_PORT=off, there is nothing to ask.
if (port) {
  const answer = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined);
  process.exit(answer?.ok ? 0 : 1);
}
