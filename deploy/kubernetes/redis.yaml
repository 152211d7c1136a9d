# It holds nothing that Postgres lacks, so it has no volume.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis
spec:
  strategy: { type: Recreate } # Two at once would each have half of the listeners.
  selector:
    matchLabels: { app: redis }
  template:
    metadata:
      labels: { app: redis }
    spec:
      securityContext: { runAsUser: 999, runAsGroup: 999 }
      containers:
        - name: main
          image: redis:8
          args: [redis-server, --save, "", --requirepass, $(REDISCLI_AUTH)]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: { name: trunkline, key: REDIS_PASSWORD }
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
          readinessProbe: &ping
            exec:
              command: [redis-cli, -e, ping]
            timeoutSeconds: 5
          livenessProbe: *ping
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  selector: { app: redis }
  ports:
    - port: 6379
