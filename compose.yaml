# docs/hosting/docker.md has the steps.
services:
  bot:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 15s
    volumes:
      - data:/app/data
    healthcheck:
      test: [CMD, node, /app/deploy/health-check.js]
      start_period: 60s
    logging:
      driver: local

volumes:
  data:
    # Without a name of its own, it would be named after this folder.
    name: mastermind-data
