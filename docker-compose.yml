# Put POSTGRES_PASSWORD, SHELL_SECRET and any other settings in .env, then:  docker compose up --build --detach
# Compose reads $ in .env as the start of a variable, so put such a value in single quotes: KEY='pa$word'
# Ship one section alone:  PARKOTA_TOKEN=… docker compose run --build --rm deploy-services
name: parkota

x-deploy: &deploy
  build: { context: ., target: tools }
  profiles: [deploy]
  environment:
    PARKOTA_URL: http://shell:3000
    PARKOTA_TOKEN:

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parkota
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parkota]
      interval: 5s
      retries: 12

  api:
    build: { context: ., target: site }
    command: [start, --only, api]
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: [{ path: .env, required: false }]
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      PARKOTA_DATA: /data
      SITE_URL: ${SITE_URL:-http://localhost:${PORT:-3000}}
      DATABASE_URL: postgres://parkota:${POSTGRES_PASSWORD}@postgres/parkota
      SHELL_SECRET: &shell-secret ${SHELL_SECRET:?Set SHELL_SECRET in .env, to the output of openssl rand -hex 32}
      # The API's port is not published, so only the shell's container can reach it.
      TRUST_PROXY: uniquelocal
    # Uploads and releases, unless .env names an S3 store. BACKUP_TO=/backups keeps nightly backups in the second.
    volumes: [files:/data, backups:/backups]
    depends_on:
      postgres: { condition: service_healthy }

  # It runs the teams' code, so it is given no other secret and none of the API's volumes.
  shell:
    build: { context: ., target: site }
    command: [start, --only, shell]
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      API_URL: http://api:3000
      SHELL_SECRET: *shell-secret
      TRUST_PROXY:
      LOG_LEVEL:
    ports: ['${HOST:-127.0.0.1}:${PORT:-3000}:3000']
    volumes: [shell-cache:/data]
    depends_on:
      api: { condition: service_healthy }

  deploy-marketing: { <<: *deploy, command: [deploy, mfe-marketing] }
  deploy-services: { <<: *deploy, command: [deploy, mfe-services] }
  deploy-training: { <<: *deploy, command: [deploy, mfe-training] }
  deploy-content: { <<: *deploy, command: [deploy, mfe-content] }

volumes:
  postgres:
  files:
  backups:
  shell-cache:
