# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts/package.json scripts/
# The package's own build script needs the sources, which come later to keep this layer cached.
RUN npm ci --omit=dev --ignore-scripts && npm rebuild better-sqlite3 esbuild
COPY . .
# Without its workspace, the package no longer asks for the build's tools.
RUN npm run build && npm pkg delete workspaces && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production NODE_OPTIONS="--max-old-space-size=512 --max-semi-space-size=1 --v8-pool-size=1"
WORKDIR /app
COPY --from=build /app/package.json /app/NOTICES.md /app/.env.example ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/deploy deploy
COPY --from=build /app/assets assets
COPY --from=build /app/dist dist
# A ZIP that was unpacked on Windows has lost the mark that makes a file a program.
RUN install -d -o node -g node -m 700 data && chmod +x bin/mastermind-bot.js \
  && ln -s /app/bin/mastermind-bot.js /usr/local/bin/mastermind-bot
USER node
VOLUME /app/data
HEALTHCHECK --start-period=60s CMD ["node", "/app/deploy/health-check.js"]
ENTRYPOINT ["sh", "/app/deploy/docker-entrypoint.sh"]
CMD ["run"]
