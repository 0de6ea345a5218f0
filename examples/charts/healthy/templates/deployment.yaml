apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: {{ .Release.Name }}
      annotations:
        # Tells the test cluster's simulated node what the command below would do. A real node ignores it.
        simulate/app: '{"readyAfter": 3, "listen": {"port": 8080, "routes": {"/healthz": [200, "ok"]}}}'
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c]
          args:
            - sleep 3; echo ok > /tmp/healthz; exec httpd -f -p 8080 -h /tmp
          readinessProbe:
            tcpSocket:
              port: 8080
            periodSeconds: 1
