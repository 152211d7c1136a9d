groups:
  - name: trunkline
    rules:
      - alert: TrunklineDown
        expr: up{job="trunkline"} == 0 or absent(up{job="trunkline"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No metrics come. The API or Postgres is down, or the token is wrong.

      - alert: TrunklineScrapedTwice
        expr: count by (job) (trunkline_redis_up) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Each target answers for the whole server, so sums are too high. Scrape only one.

      - alert: TrunklineRequestsFailing
        expr: >
          sum by (job) (rate(trunkline_requests_total{operation!~"check_health|check_readiness|metrics", status=~"5.."}[5m]))
          / sum by (job) (rate(trunkline_requests_total{operation!~"check_health|check_readiness|metrics"}[5m]))
          > 0.05
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail. Read the API's log."

      - alert: TrunklineTurnsSlow
        expr: >
          histogram_quantile(0.95,
            sum by (job, le) (rate(trunkline_request_seconds_bucket{operation="take_turn"}[5m]))
          ) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One turn in twenty takes over half a second. The API or Postgres is overloaded.

      - alert: TrunklineRedisDown
        expr: trunkline_redis_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Redis does not answer. Turns are accepted, but scoring and bots wait.

      - alert: TrunklinePublicUrlUnreached
        expr: trunkline_public_url_unreached == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server cannot reach its public URL. Check the proxy and its certificate.

      - alert: TrunklineSchedulerLate
        expr: trunkline_alarm_lateness_seconds > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Deadlines pass unnoticed. No scheduler is running, or it cannot keep up.

      - alert: TrunklineGamesWaiting
        expr: trunkline_job_age_seconds{queue=~"scoring|bots"} > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Games wait on the {{ $labels.queue }} queue. Start a worker for it, or add one.

      - alert: TrunklineQueueBehind
        expr: trunkline_job_age_seconds{queue!~"scoring|bots"} > 600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.queue }} queue is behind. Start a worker for it, or add one.

      - alert: TrunklineJobsParked
        expr: trunkline_jobs_parked > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Jobs keep failing in {{ $labels.queue }}. Run `trunkline admin list-jobs`.

      - alert: TrunklineDiskFilling
        expr: trunkline_disk_left_seconds < 14 * 86400
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The disk will be full in {{ $value | humanizeDuration }}. Make room.

      # Not "failed", which is what a player's own dead webhook gives.
      - alert: TrunklineCannotDeliver
        expr: increase(trunkline_deliveries_total{outcome="server_fault"}[30m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The server cannot send by {{ $labels.kind }}. Read the notifications worker's log.
