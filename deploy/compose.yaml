# The three roles on one machine, with Redis and PostgreSQL. deploy/README.md gives the commands.
name: keywright

x-role: &role
  image: keywright
  pull_policy: never
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  restart: unless-stopped
  stop_grace_period: 40s # longer than KEYWRIGHT_DRAIN_SECONDS
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  volumes:
    - data:/data
    - base-models:/home/keywright/.cache
  environment:
    KEYWRIGHT_API_KEY: ${KEYWRIGHT_API_KEY:?Set it to a long random text}
    KEYWRIGHT_BROKER_URL: redis://redis:6379/0
    KEYWRIGHT_DATABASE_URL: postgresql://keywright:${POSTGRES_PASSWORD:?Set it to random letters and digits}@postgres/keywright
    KEYWRIGHT_STORAGE_URL: ${KEYWRIGHT_STORAGE_URL:-/data/storage}
    # Passed on if they are set.
    KEYWRIGHT_S3_INPUTS:
    KEYWRIGHT_TRAINING_BASES:
    KEYWRIGHT_WEBHOOK_HOSTS:
    KEYWRIGHT_WEBHOOK_SECRET:
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
    AWS_DEFAULT_REGION:
    AWS_ENDPOINT_URL:

services:
  api:
    <<: *role
    command: [keywright, serve, --role, api, --host, 0.0.0.0]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, wget, --quiet, -O, "-", "http://127.0.0.1:8000/readyz"]
      interval: 10s

  scheduler:
    <<: *role
    command: [keywright, serve, --role, scheduler]

  worker: # starts a Ray cluster of its own, inside the container
    <<: *role
    command: [keywright, serve, --role, worker]
    shm_size: 256m
    # gpus: all

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes"] # for `keywright.submit_job` messages; the ledger restores all others
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: keywright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keywright]
      interval: 5s

volumes:
  base-models:
  data:
  postgres:
  redis:
