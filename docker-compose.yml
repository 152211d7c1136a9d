# The services of `trunkline up`, each in a container. docs/hosting.md says how to start them.
name: trunkline

x-trunkline: &trunkline
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  environment:
    TRUNKLINE_DATABASE_URL: postgresql://trunkline@postgres/trunkline
    PGPASSWORD: ${POSTGRES_PASSWORD:?put one in .env, as docs/hosting.md shows}
    TRUNKLINE_REDIS_URL: redis://:${REDIS_PASSWORD:?put one in .env, as docs/hosting.md shows}@redis/0
    TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS: ${TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS:-}
    TRUNKLINE_RATE_LIMITS: ${TRUNKLINE_RATE_LIMITS:-}
    TRUNKLINE_PUBLIC_URL: ${TRUNKLINE_PUBLIC_URL:-}
    TRUNKLINE_TRUSTED_PROXIES: ${TRUNKLINE_TRUSTED_PROXIES:-}
    TRUNKLINE_CORS_ORIGINS: ${TRUNKLINE_CORS_ORIGINS:-}
    TRUNKLINE_SMTP_URL: ${TRUNKLINE_SMTP_URL:-}
    TRUNKLINE_MAIL_FROM: ${TRUNKLINE_MAIL_FROM:-}
    TRUNKLINE_FCM_CREDENTIALS: ${TRUNKLINE_FCM_CREDENTIALS:-}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # A failed statement would be logged with its values, which can be a game's secrets.
    command: ["postgres", "--log_min_error_statement=panic"]
    environment:
      POSTGRES_USER: trunkline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once its first set-up is done.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=trunkline"]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep PONG"]
      interval: 2s
      retries: 30

  migrate:
    <<: *trunkline
    command: ["migrate"]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *trunkline
    command: ["api", "--bind=0.0.0.0:8080"]
    ports:
      - ${API_ADDRESS:-127.0.0.1:8080}:8080
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/readyz')
      interval: 10s
      start_period: 20s

  scoring:
    <<: *trunkline
    command: ["worker", "scoring"]

  bots:
    <<: *trunkline
    command: ["worker", "bots"]

  # Of the usual 1,024 shares, since niceness does not reach outside a container.
  experts:
    <<: *trunkline
    command: ["worker", "experts", "--concurrency=2"]
    cpu_shares: 128

  analysis:
    <<: *trunkline
    command: ["worker", "analysis"]
    cpu_shares: 16

  ladders:
    <<: *trunkline
    command: ["worker", "ladders", "maintenance", "--concurrency=2"]

  notifications:
    <<: *trunkline
    command: ["worker", "notifications", "--concurrency=128"]

  scheduler:
    <<: *trunkline
    command: ["scheduler"]

volumes:
  postgres:
