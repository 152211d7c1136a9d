apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: { app: postgres }
  template:
    metadata:
      labels: { app: postgres }
    spec:
      securityContext:
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
      terminationGracePeriodSeconds: 60
      containers:
        - name: main
          image: postgres:17
          args:
            - postgres
            - --max_connections=200
            # A failed statement would be logged with its values, which can be a game's secrets.
            - --log_min_error_statement=panic
          env:
            - { name: POSTGRES_USER, value: trunkline }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: trunkline, key: POSTGRES_PASSWORD }
            # Every turn waits while a new file of the log is filled, so they are small. initdb
            # would shrink the whole log along with them.
            - name: POSTGRES_INITDB_ARGS
              value: --data-checksums --wal-segsize=1 --set=min_wal_size=80MB --set=max_wal_size=1GB
            # Postgres must own its folder, and root owns the top of a volume.
            - { name: PGDATA, value: /var/lib/postgresql/data/cluster }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 2Gi }
          # No liveness probe, which could cut a long recovery short.
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=trunkline]
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
            - { name: socket, mountPath: /var/run/postgresql }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - { name: socket, emptyDir: {} }
        - { name: shared-memory, emptyDir: { medium: Memory, sizeLimit: 256Mi } }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: { app: postgres }
  ports:
    - port: 5432
