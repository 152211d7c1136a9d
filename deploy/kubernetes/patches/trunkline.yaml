# For every pod that runs Trunkline's image.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      securityContext: { runAsUser: 10001, runAsGroup: 10001 }
      # Not a Job, which nothing would wait for. Any number may run at once.
      initContainers:
        - name: migrate
          image: trunkline
          args: [migrate]
          envFrom: &settings
            - configMapRef: { name: settings }
            - secretRef: { name: trunkline }
          env: &stores
            - name: TRUNKLINE_DATABASE_URL
              value: postgresql://trunkline@postgres:5432/trunkline
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: trunkline, key: POSTGRES_PASSWORD }
            - name: TRUNKLINE_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379/0
          resources:
            requests: { cpu: 10m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            readOnlyRootFilesystem: true
      containers:
        - name: main
          image: trunkline
          envFrom: *settings
          env: *stores
