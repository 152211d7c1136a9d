# An example. Paths are relative to this file.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: trunkline
    authorization:
      credentials_file: token # Holds TRUNKLINE_METRICS_TOKEN.
    # One target only. Any API process answers for the whole server, so two would count it twice.
    # In Kubernetes it is the service, api.trunkline.svc:8080.
    static_configs:
      - targets: ["127.0.0.1:8080"]
