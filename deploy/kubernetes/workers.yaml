# One for each queue, and the scheduler. What they share is in patches/.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scoring
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: scoring }
  template:
    metadata:
      labels: { app: scoring }
    spec:
      containers:
        - name: main
          args: [worker, scoring, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bots
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: bots }
  template:
    metadata:
      labels: { app: bots }
    spec:
      containers:
        - name: main
          args: [worker, bots, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: experts
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: experts }
  template:
    metadata:
      labels: { app: experts }
    spec:
      containers:
        - name: main
          args: [worker, experts, --concurrency=2, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          volumeMounts:
            - { name: kernels, mountPath: /home/trunkline/.cache }
      volumes:
        - { name: kernels, emptyDir: {} }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: analysis
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: analysis }
  template:
    metadata:
      labels: { app: analysis }
    spec:
      containers:
        - name: main
          args: [worker, analysis, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 50m, memory: 384Mi }
            limits: { memory: 2Gi }
          volumeMounts:
            - { name: kernels, mountPath: /home/trunkline/.cache }
      volumes:
        - { name: kernels, emptyDir: {} }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ladders
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: ladders }
  template:
    metadata:
      labels: { app: ladders }
    spec:
      containers:
        - name: main
          args: [worker, ladders, --concurrency=2, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notifications
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: notifications }
  template:
    metadata:
      labels: { app: notifications }
    spec:
      containers:
        - name: main
          args: [worker, notifications, --concurrency=128, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: maintenance
  labels: { tier: worker }
spec:
  strategy: { type: Recreate } # Its volume can be on only one node at a time.
  selector:
    matchLabels: { app: maintenance }
  template:
    metadata:
      labels: { app: maintenance }
    spec:
      securityContext: { fsGroup: 10001, fsGroupChangePolicy: OnRootMismatch }
      containers:
        - name: main
          args: [worker, maintenance, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 10m, memory: 128Mi }
            limits: { memory: 512Mi }
          volumeMounts:
            - { name: backups, mountPath: /home/trunkline/backups }
      volumes:
        - name: backups
          persistentVolumeClaim: { claimName: backups }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 10Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
  labels: { tier: worker }
spec:
  selector:
    matchLabels: { app: scheduler }
  template:
    metadata:
      labels: { app: scheduler }
    spec:
      containers:
        - name: main
          args: [scheduler, --alive-file=/tmp/alive]
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 512Mi }
