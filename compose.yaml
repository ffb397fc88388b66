# See docs/guides/scaling.md#docker. The passwords go into URLs, so keep them to letters and digits.
name: dungeonlog

x-dungeonlog: &dungeonlog
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DUNGEONLOG_POSTGRES: postgresql://dungeonlog:${POSTGRES_PASSWORD:?set it to a secret}@postgres/dungeonlog
    DUNGEONLOG_REDIS: redis://:${REDIS_PASSWORD:?set it to a secret}@redis/0
    DUNGEONLOG_OPERATOR_KEY: ${DUNGEONLOG_OPERATOR_KEY:?set it to a secret}
    DUNGEONLOG_METRICS_TOKEN: ${DUNGEONLOG_METRICS_TOKEN:-}
    DUNGEONLOG_WORKERS: ${DUNGEONLOG_WORKERS:-2}
    # A proxy on the host reaches the published port from the network's gateway.
    DUNGEONLOG_TRUSTED_PROXIES: ${DUNGEONLOG_TRUSTED_PROXIES:-${DUNGEONLOG_NETWORK:-172.29.87}.1}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *dungeonlog
    command: [serve, --no-projections]
    ports:
      - 127.0.0.1:${DUNGEONLOG_PORT:-8000}:8000
    volumes:
      - api:/data

  worker:
    <<: *dungeonlog
    command: [worker]
    healthcheck:
      # The image's check asks the API, which this container does not run.
      disable: true

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: dungeonlog
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a secret}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dungeonlog]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # An evicted key would leave a hole in a read model.
    command:
      - redis-server
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?set it to a secret}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it to a secret}
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

networks:
  default:
    ipam:
      config:
        - subnet: ${DUNGEONLOG_NETWORK:-172.29.87}.0/24
          gateway: ${DUNGEONLOG_NETWORK:-172.29.87}.1

volumes:
  api:
  postgres:
  redis:
