import { expect, test } from '@jest/globals'
import { shortenConflicts } from '../../src/helm/conflicts.js'

const applying = (object) => `conflict occurred while applying object ${object}: Apply failed with`

test.each([
  [
    `${applying('shop/web /v1, Kind=Service')} 1 conflict: conflict with "rollouts-controller" using v1: .spec.selector`,
    'conflict in Service web: rollouts-controller manages spec.selector',
  ],
  [
    `${applying('shop/web apps/v1, Kind=Deployment')} 3 conflicts: conflicts with "kubectl" with subresource "scale" using apps/v1: - .spec.replicas conflicts with "kubectl-set" using apps/v1 at 2026-01-02T03:04:05Z: - .spec.template.spec.containers[name="app"].image - .spec.paused`,
    'conflict in Deployment web: kubectl manages spec.replicas, and kubectl-set manages spec.template.spec.containers[app].image, spec.paused',
  ],
  [
    `failed: ${applying('/reader rbac.authorization.k8s.io/v1, Kind=ClusterRole')} 1 conflict: conflict with "a": .rules && other`,
    'failed: conflict in ClusterRole reader: a manages rules && other',
  ],
  [
    ['a', 'b']
      .map((name) => `${applying(`shop/${name} /v1, Kind=Secret`)} 1 conflict: conflict with "x": .data`)
      .join(' && '),
    'conflict in Secret a: x manages data; conflict in Secret b: x manages data',
  ],
  ['Apply failed with 1 conflict: in words that are new', 'Apply failed with 1 conflict: in words that are new'],
])('%s', (error, short) => expect(shortenConflicts(error)).toBe(short))
