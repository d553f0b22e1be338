# docs/hosting/deploy.md gives the steps. Compose reads the settings from .env.
name: sobremesa

services:
  app:
    build: .
    image: sobremesa
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports: ["${HOST:-127.0.0.1}:${PORT:-3000}:3000"]
    environment:
      POSTGRES_URL: postgres://sobremesa:${POSTGRES_PASSWORD:?set it in .env}@postgres/sobremesa
      REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
      # The server would otherwise invite phones to the container's own address.
      LAN_URL: ${LAN_URL:-http://localhost:${PORT:-3000}}
      AUTH_SECRET:
      SMTP_URL:
      MAIL_FROM:
      PUBLIC_URL:
      TRUST_PROXY:
      METRICS_TOKEN:
      LOG_LEVEL:
      ENGINE_SECONDS_A_DAY:
      GUEST_STORAGE_MB:
      ACCOUNT_STORAGE_MB:
      RATE_LIMITS:
    volumes: [app:/data]
    networks: [default, stores]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: sobremesa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [stores]
    healthcheck:
      # Over TCP, which the server that first creates the database does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sobremesa]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    # A move is on disk before it is acknowledged, and no room is dropped to make space.
    command:
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?set it in .env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: [redis:/data]
    networks: [stores]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    secrets: [metrics_token]
    volumes: [./deploy/prometheus:/etc/prometheus:ro, prometheus:/prometheus]

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3001:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:-}
    # Without a password Grafana would accept "admin". Checked here, as only this profile needs one.
    entrypoint:
      - sh
      - -c
      - ': "$${GF_SECURITY_ADMIN_PASSWORD:?set GRAFANA_PASSWORD in .env}" && exec /run.sh'
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana

networks:
  stores:
    internal: true

secrets:
  metrics_token:
    environment: METRICS_TOKEN

volumes:
  app:
  postgres:
  redis:
  prometheus:
  grafana:
