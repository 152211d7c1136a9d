# For the workers and the scheduler.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          startupProbe:
            exec: &alive
              command: [sh, -c, "find /tmp/alive -mmin -2 | grep -q ."]
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 120 # Some compile their search first.
          livenessProbe:
            exec: *alive
            periodSeconds: 30
            timeoutSeconds: 5
