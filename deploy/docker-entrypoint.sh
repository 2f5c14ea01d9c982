#!/bin/sh
# Docker passes an empty HEALTH_PORT= line of .env on, which would turn the health check off.
export HEALTH_PORT="${HEALTH_PORT:-9090}"

# Docker makes a missing folder of the host for root, and the bot does not run as root.
if [ "$1" = run ]; then
  for folder in "$(dirname "${DATABASE_PATH:-data/mastermind.db}")" "$BACKUP_DIR"; do
    if [ -d "$folder" ] && [ ! -w "$folder" ]; then
      echo "The bot may not write to $folder. On the host, type: sudo chown -R $(id -u):$(id -g) FOLDER, where FOLDER is the one that you mounted there." >&2
      # The bot plays without backups, and reports their failure itself.
      [ "$folder" = "$BACKUP_DIR" ] || exit 1
    fi
  done
fi

exec mastermind-bot "$@"
