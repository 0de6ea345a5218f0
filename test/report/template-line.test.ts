import { expect, test } from '@jest/globals'
import { templateLine } from '../../src/report/template-line.js'

const TEMPLATE = `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef:
    kind: Deployment
---
kind: Deployment
metadata:
  name: {{ .Release.Name }}-api
spec:
  initContainers:
    - name: init
      image: {{ .Values.init }}
  containers:
    # image: is set by the pipeline
    - name: {{ .Chart.Name }}
      image: {{ .Values.image }}
---
kind: Deployment
metadata:
  name: {{ .Release.Name }}-worker
`

test.each([
  ['shop-api', ['image:'], 'init', 13],
  ['shop-api', ['image:'], 'shop', 17],
  ['shop-api', ['readinessProbe'], 'shop', 7],
  ['shop-worker', [], undefined, 19],
])('%s %j of container %s is on line %d', (name, anchors, container, line) => {
  expect(templateLine(TEMPLATE, { kind: 'Deployment', name, source: { anchors, container } })).toBe(line)
})
