import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { judge } from '../../src/health/judge.js'
import { parseObjects } from '../../src/helm/manifest.js'
import { staticSnapshot } from '../../src/kube/static-snapshot.js'
import { autoscaler, object } from '../support/objects.js'

const FIXTURES = new URL('../fixtures/', import.meta.url)

const load = (name) =>
  parseObjects(readFileSync(new URL(name, FIXTURES), 'utf8'), name).map((declared) => declared.object)
const verdictOf = (objects, context = {}) =>
  judge(objects[0], { snapshot: staticSnapshot(objects), now: Date.now(), rolloutStartedAt: 0, ...context })

const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith('.yaml'))

test.each(names)('%s', (name) => {
  const [, state] = /\/([a-z]+)[^/]*$/.exec(name)
  expect(verdictOf(load(name))).toMatchObject({ state })
})

test.each(names.filter((name) => /^(Deployment|StatefulSet|DaemonSet|Replica\w+)\/ready/.test(name)))(
  '%s waits once its spec changes',
  (name) => {
    const [workload] = load(name)
    workload.metadata.generation++
    expect(verdictOf([workload]).state).toBe('waiting')
  },
)

test.each(names.filter((name) => name.includes('stale')))('%s warns', (name) => {
  expect(verdictOf(load(name)).warning.message).toMatch(/OnDelete/)
})

describe('a Deployment', () => {
  const declaredWith = (replicas) => ({ declared: { spec: { replicas } } })

  test("does not fail on an earlier rollout's progress deadline", () => {
    expect(verdictOf(load('Deployment/failed-progress-deadline.yaml'), { rolloutStartedAt: Infinity }).state).toBe(
      'waiting',
    )
  })

  test("waits for its autoscaler's minimum", () => {
    expect(verdictOf([...load('Deployment/ready.yaml'), autoscaler('web', 3)]).state).toBe('waiting')
    expect(verdictOf([...load('Deployment/ready.yaml'), autoscaler('web', 2)]).state).toBe('ready')
  })

  test('is idle at zero only if the chart or an autoscaler says so', () => {
    const zero = load('Deployment/idle-zero-replicas.yaml')
    const keda = object('keda.sh/v1alpha1', 'ScaledObject', 'web', { spec: { scaleTargetRef: { name: 'web' } } })
    expect(verdictOf(zero, declaredWith(2))).toMatchObject({ state: 'waiting', blocked: true })
    expect(verdictOf([...zero, autoscaler('web', 1)], declaredWith(undefined)).state).toBe('waiting')
    expect(verdictOf([...zero, autoscaler('web', 1), keda], declaredWith(undefined)).state).toBe('idle')
  })
})

test('a claim that names no class follows the default one', () => {
  const [claim, storageClass] = load('PersistentVolumeClaim/idle-unused.yaml')
  delete claim.spec.storageClassName
  expect(verdictOf([claim, storageClass]).state).toBe('waiting')
  storageClass.metadata.annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' }
  expect(verdictOf([claim, storageClass]).state).toBe('idle')
})
