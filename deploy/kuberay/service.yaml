# The roles that need no Ray. Both may run in any number.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keywright-api
spec:
  replicas: 2
  selector:
    matchLabels: {app: keywright-api}
  template:
    metadata:
      labels: {app: keywright-api}
    spec:
      securityContext: {runAsNonRoot: true}
      containers:
        - name: api
          image: keywright:0.6.0
          command: [keywright, serve, --role, api, --host, 0.0.0.0]
          envFrom:
            - secretRef: {name: keywright}
          ports:
            - {name: http, containerPort: 8000}
          startupProbe: # it answers only once it has reached the ledger
            httpGet: {path: /healthz, port: http}
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 10
          resources:
            requests: {cpu: 500m, memory: 512Mi, ephemeral-storage: 4Gi} # uploads wait on disk
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: keywright-api
spec:
  selector: {app: keywright-api}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keywright-scheduler
spec:
  replicas: 2
  selector:
    matchLabels: {app: keywright-scheduler}
  template:
    metadata:
      labels: {app: keywright-scheduler}
    spec:
      securityContext: {runAsNonRoot: true}
      containers:
        - name: scheduler
          image: keywright:0.6.0
          command: [keywright, serve, --role, scheduler]
          envFrom:
            - secretRef: {name: keywright}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1Gi}
