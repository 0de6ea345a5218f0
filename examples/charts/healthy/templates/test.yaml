apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}-test
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c]
      args:
        # The Service may take a moment to reach its new pods.
        - for try in 1 2 3 4 5; do wget -q -O - http://{{ .Release.Name }}/healthz && exit; sleep 1; done; exit 1
