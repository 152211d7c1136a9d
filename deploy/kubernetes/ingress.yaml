# For the cluster's default controller. The host name comes from kustomization.yaml.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: trunkline
  # Another controller needs the same two things said in its own way.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    # A URL can hold a stream's ticket or a mail's code.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  tls:
    - hosts: [replaced]
      secretName: trunkline-tls
  rules:
    - host: replaced
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: api
                port: { name: http }
