# docs/hosting/deploying.md says what to set here, and which secrets to create.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: trunkline

images:
  - name: trunkline
    newName: registry.example.org/trunkline
    newTag: 0.1.0

configMapGenerator:
  - name: settings
    literals:
      - TRUNKLINE_PUBLIC_URL=https://rail.example.org
      - TRUNKLINE_BACKUP_DIR=/home/trunkline/backups
      # Narrow this to the addresses of the ingress controller.
      - TRUNKLINE_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

replicas:
  - { name: api, count: 2 }

resources:
  - namespace.yaml
  - network-policy.yaml
  - postgres.yaml
  - redis.yaml
  - api.yaml
  - ingress.yaml
  - workers.yaml

patches:
  - path: patches/trunkline.yaml
    target: { labelSelector: "tier in (api, worker)" }
  - path: patches/worker.yaml
    target: { labelSelector: tier=worker }
  - path: patches/hardening.yaml
    target: { kind: Deployment|StatefulSet }

replacements:
  - source:
      kind: ConfigMap
      name: settings
      fieldPath: data.TRUNKLINE_PUBLIC_URL
      options: { delimiter: /, index: 2 }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
