# The checkout, built. The deploy services of docker-compose.yml run in this stage.
FROM node:24-trixie-slim AS tools
RUN mkdir /parkota && chown node:node /parkota
USER node
WORKDIR /parkota
COPY --chown=node:node . .
RUN npm run build
ENTRYPOINT ["node", "shell/cli/parkota.js"]

# What `npm pack` would publish, with only the packages that it needs to run, at the lockfile's versions.
FROM tools AS packed
RUN npm pack --ignore-scripts && tar -xzf parkota-*.tgz \
  && rm -rf node_modules && npm run pnpm -- install --prod --frozen-lockfile --filter parkota \
  && mv node_modules package/

FROM node:24-trixie-slim AS site
RUN mkdir /data /backups && chown node:node /data /backups
COPY --from=packed /parkota/package /parkota
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 PARKOTA_DATA=/data MALLOC_ARENA_MAX=2
EXPOSE 3000
VOLUME /data
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/parkota/shell/cli/parkota.js"]
CMD ["start"]
