# The whole server on one machine, behind TLS. docs/hosting/deploying.md says how to start it.
name: trunkline

x-container: &container
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # The usual one never rotates.

x-trunkline: &trunkline
  <<: *container
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  tmpfs: [/tmp]
  stop_grace_period: 30s
  environment:
    TRUNKLINE_DATABASE_URL: postgresql://trunkline@postgres:5432/trunkline
    PGPASSWORD: ${POSTGRES_PASSWORD:?put one in .env, as docs/hosting/deploying.md shows}
    TRUNKLINE_REDIS_URL: redis://:${REDIS_PASSWORD:?put one in .env, as docs/hosting/deploying.md shows}@redis:6379/0
    TRUNKLINE_PUBLIC_URL: https://${DOMAIN:?put the server's host name in .env}
    # Docker picks the proxy's address from these. Only containers and this machine reach the API.
    TRUNKLINE_TRUSTED_PROXIES: ${TRUNKLINE_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS: ${TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS:-}
    TRUNKLINE_BACKUP_DIR: /home/trunkline/backups
    TRUNKLINE_BACKUPS_KEPT: ${TRUNKLINE_BACKUPS_KEPT:-}
    TRUNKLINE_CORS_ORIGINS: ${TRUNKLINE_CORS_ORIGINS:-}
    TRUNKLINE_FCM_CREDENTIALS: ${TRUNKLINE_FCM_CREDENTIALS:-}
    TRUNKLINE_FCM_URL: ${TRUNKLINE_FCM_URL:-}
    TRUNKLINE_LOG_FORMAT: ${TRUNKLINE_LOG_FORMAT:-}
    TRUNKLINE_LOG_LEVEL: ${TRUNKLINE_LOG_LEVEL:-}
    TRUNKLINE_MAIL_DIR: ${TRUNKLINE_MAIL_DIR:-}
    TRUNKLINE_MAIL_FROM: ${TRUNKLINE_MAIL_FROM:-}
    TRUNKLINE_METRICS_TOKEN: ${TRUNKLINE_METRICS_TOKEN:-}
    TRUNKLINE_RATE_LIMITS: ${TRUNKLINE_RATE_LIMITS:-}
    TRUNKLINE_REGISTRATION: ${TRUNKLINE_REGISTRATION:-}
    TRUNKLINE_REPLICA_URL: ${TRUNKLINE_REPLICA_URL:-}
    TRUNKLINE_SMTP_URL: ${TRUNKLINE_SMTP_URL:-}
    TRUNKLINE_WATCH_PUBLIC_URL: ${TRUNKLINE_WATCH_PUBLIC_URL:-}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-worker: &worker
  <<: *trunkline
  healthcheck:
    test: ["CMD", "sh", "-c", "find /tmp/alive -mmin -2 | grep -q ."]
    interval: 10s
    start_period: 5m # Some compile their search first.

services:
  proxy:
    <<: *container
    image: caddy:2
    command: ["caddy", "run", "--config=/etc/caddy/Caddyfile"]
    cap_add: [NET_BIND_SERVICE]
    stop_grace_period: 15s
    environment:
      DOMAIN: ${DOMAIN:?}
    # IPv4 only: Docker would relay all IPv6 callers from one address, to share its rate limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8081"]
      interval: 10s

  postgres:
    <<: *container
    image: postgres:17
    command:
      - postgres
      - --max_connections=200
      # A failed statement would be logged with its values, which can be a game's secrets.
      - --log_min_error_statement=panic
    user: postgres
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 256m
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: trunkline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      # Every turn waits while a new file of the log is filled, so they are small. initdb would
      # shrink the whole log along with them.
      POSTGRES_INITDB_ARGS: >-
        --data-checksums --wal-segsize=1 --set=min_wal_size=80MB --set=max_wal_size=1GB
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once its first set-up is done.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=trunkline"]
      interval: 5s
      start_period: 5m

  redis:
    <<: *container
    image: redis:8
    # It holds nothing that Postgres lacks, so it has no volume.
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?}"]
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: ["CMD", "redis-cli", "-e", "ping"]
      interval: 5s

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
    # For Prometheus, or for a proxy of the host's own.
    ports: ["127.0.0.1:8080:8080"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/readyz')
      interval: 10s
      start_period: 1m

  scoring:
    <<: *worker
    command: ["worker", "scoring", "--alive-file=/tmp/alive"]

  bots:
    <<: *worker
    command: ["worker", "bots", "--alive-file=/tmp/alive"]

  experts:
    <<: *worker
    command: ["worker", "experts", "--concurrency=2", "--alive-file=/tmp/alive"]
    volumes: ["kernels:/home/trunkline/.cache"]
    cpu_shares: 128 # Of the usual 1,024, since niceness does not reach outside a container.

  analysis:
    <<: *worker
    command: ["worker", "analysis", "--alive-file=/tmp/alive"]
    volumes: ["kernels:/home/trunkline/.cache"]
    cpu_shares: 16

  ladders:
    <<: *worker
    command: ["worker", "ladders", "--concurrency=2", "--alive-file=/tmp/alive"]

  notifications:
    <<: *worker
    command: ["worker", "notifications", "--concurrency=128", "--alive-file=/tmp/alive"]

  maintenance:
    <<: *worker
    command: ["worker", "maintenance", "--alive-file=/tmp/alive"]
    volumes: ["backups:/home/trunkline/backups"]

  scheduler:
    <<: *worker
    command: ["scheduler", "--alive-file=/tmp/alive"]

volumes:
  backups:
  certificates:
  kernels:
  postgres:
