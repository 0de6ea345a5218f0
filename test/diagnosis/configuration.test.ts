import { describe, expect, test } from '@jest/globals'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { creating, installWeb, outcomeOf, POD, setContainers, waiting } from '../support/pod-status.js'

const present = [o.secret('login', { password: 'hunter2' }), o.configMap('settings', { colour: 'blue' })]

describe('CreateContainerConfigError', () => {
  const refused = (container, message, reason = 'CreateContainerConfigError') =>
    setContainers(installWeb({ container }, present), POD, { app: waiting(reason, message) })

  test.each([
    [
      'a missing Secret',
      'secret-not-found',
      o.fromSecret('token', 'key'),
      'secret "token" not found',
      'Secret "token" not found',
      'Create Secret token in namespace shop',
    ],
    [
      'a missing ConfigMap in envFrom',
      'configmap-not-found',
      { envFrom: [{ secretRef: { name: 'login' } }, { configMapRef: { name: 'flags' } }] },
      'configmap "flags" not found',
      'ConfigMap "flags" not found',
      'Create ConfigMap flags in namespace shop',
    ],
    [
      'a misspelt key of a Secret',
      'secret-key-not-found',
      o.fromSecret('login', 'pasword'),
      "couldn't find key pasword in Secret shop/login",
      "couldn't find key pasword in Secret login",
      'one that it has: password',
    ],
    [
      'a misspelt key of a ConfigMap',
      'configmap-key-not-found',
      { env: [{ name: 'COLOUR', valueFrom: { configMapKeyRef: { name: 'settings', key: 'color' } } }] },
      "couldn't find key color in ConfigMap shop/settings",
      "couldn't find key color in ConfigMap settings",
      'one that it has: colour',
    ],
    [
      'runAsNonRoot, beside an optional Secret that is missing',
      'container-config-error',
      { envFrom: [{ secretRef: { name: 'extras', optional: true } }] },
      'container has runAsNonRoot and image will run as root',
      'image will run as root',
      `kubectl describe pod ${POD} -n shop`,
    ],
  ])('for %s fails after the grace period', async (_, code, container, said, message, fix) => {
    const outcome = outcomeOf(await gate(refused(container, said)))
    expect(outcome.code).toBe(code)
    expect(outcome).toMatchObject({ result: 'fail', seconds: 30, blames: 'Deployment/web' })
    expect(outcome.message).toContain('container app cannot start (CreateContainerConfigError)')
    expect(outcome.message).toContain(message)
    expect(outcome.fix).toContain(fix)
  })

  test('fails at once if the kubelet reported it longer ago than the grace period', async () => {
    const cluster = refused(o.fromSecret('token', 'key'), 'secret "token" not found')
    cluster.addEvent(`Pod/${POD}`, 'Failed', 'Error: secret "token" not found', { age: 40 })
    expect(await gate(cluster)).toMatchObject({ result: 'fail', seconds: 0 })
  })

  test.each([
    ['a Secret that has arrived since', 'secret "login" not found', undefined],
    ["the kubelet's cache", 'failed to sync secret cache: timed out waiting for the condition', undefined],
    ['a slow runtime', 'context deadline exceeded', 'CreateContainerError'],
  ])('for %s is waited for', async (_, said, reason) => {
    expect(outcomeOf(await gate(refused(o.fromSecret('login', 'password'), said, reason)))).toMatchObject({
      result: 'timeout',
      message: expect.stringContaining(said),
    })
  })
})

describe('FailedMount', () => {
  const mounting = (source, event) => {
    const cluster = setContainers(installWeb({ volumes: [{ name: 'v', ...source }] }, present), POD, { app: creating })
    const message = `MountVolume.SetUp failed for volume "v" : ${event}`
    return event ? cluster.addEvent(`Pod/${POD}`, 'FailedMount', message, { age: 20 }) : cluster
  }

  test.each([
    ['ConfigMap "flags" not found', { configMap: { name: 'flags' } }, 'configmap "flags" not found', 10],
    ['Secret "tls" not found', { secret: { secretName: 'tls' } }, undefined, 30],
    ['Secret "ca" not found', { projected: { sources: [{ secret: { name: 'ca' } }] } }, 'secret "ca" not found', 10],
    [
      "couldn't find key tls.crt in Secret login",
      { secret: { secretName: 'login', items: [{ key: 'tls.crt', path: 'crt' }] } },
      'references non-existent secret key: tls.crt',
      30,
    ],
  ])('with %s fails when the grace period is over', async (message, source, event, seconds) => {
    expect(outcomeOf(await gate(mounting(source, event)))).toMatchObject({
      result: 'fail',
      seconds,
      blames: 'Deployment/web',
      message: expect.stringContaining(`(FailedMount): ${message}`),
      fix: expect.stringMatching(/^(Create|Add the key)/),
    })
  })

  test.each([
    ['a Secret that has arrived since', { secret: { secretName: 'login' } }, 'secret "login" not found'],
    ['an NFS server that does not answer', { nfs: { server: 'files' } }, 'mount failed: exit status 32'],
  ])('for %s is waited for', async (_, source, event) => {
    expect(outcomeOf(await gate(mounting(source, event)))).toMatchObject({
      result: 'timeout',
      code: 'volume-mount-failed',
      message: expect.stringMatching(`FailedMount.*${event}`),
    })
  })

  test('believes the event when ConfigMaps may not be read', async () => {
    const cluster = mounting({ configMap: { name: 'flags' } }, 'configmap "flags" not found')
    const { result, seconds, findings } = await gate(
      cluster,
      { ignore: 'ConfigMap/*' },
      { fails: denying('configmaps') },
    )
    expect([result, seconds, findings[0]]).toEqual(['fail', 30, expect.stringContaining('configmap "flags" not found')])
  })

  test.each([
    ['an optional Secret', { secret: { secretName: 'extras', optional: true } }],
    [
      'the token volume that Kubernetes adds',
      { name: 'kube-api-access-x7k2p', projected: { sources: [{ configMap: { name: 'kube-root-ca.crt' } }] } },
    ],
  ])('is not suspected of %s', async (_, source) => {
    expect(outcomeOf(await gate(mounting(source)))).toMatchObject({
      result: 'timeout',
      message: expect.stringContaining('ContainerCreating'),
    })
  })
})
