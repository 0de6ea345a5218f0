import { expect, test } from '@jest/globals'
import { matchesAny, resolveKind } from '../../src/kube/pattern.js'
import { objectPattern } from '../../src/options/values.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const cluster = new FakeCluster()
const custom = (group, kind, names) => cluster.resources.push({ group, kind, shortNames: [], ...names })
custom('example.com', 'Mouse', { plural: 'mice', singular: 'rodent', shortNames: ['ms'] })
custom('serving.knative.dev', 'Service', { plural: 'services' })
custom('example.com.au', 'Mouse', { plural: 'mouses', shortNames: ['mice'] })
const snapshot = cluster.snapshot()

const ignores = (entry, ref) => matchesAny([objectPattern(entry)], { namespace: 'shop', name: 'it', ...ref }, snapshot)

test.each([
  [
    '',
    'PersistentVolumeClaim',
    'pvc PVC persistentvolumeclaim persistentvolumeclaims pvc.v1. PersistentVolumeClaim.v1',
  ],
  ['', 'Service', 'service services'],
  ['apps', 'Deployment', 'deploy deploy.apps deployments.v1.apps Deployment.v1.apps'],
  ['storage.k8s.io', 'StorageClass', 'storageclasses storageclass.storage'],
  ['example.com', 'Mouse', 'mice rodent ms Mouse.example.com mice.v1alpha1.example.com'],
])('%s %s is also %s', (group, kind, spellings) => {
  for (const spelled of spellings.split(' ')) {
    expect([spelled, ignores(`${spelled}/it`, { group, kind })]).toEqual([spelled, true])
    expect(resolveKind(snapshot, spelled)).toMatchObject({ group, kind })
  }
})

test.each(['pv/it', 'pvc.apps/it', 'other/pvc/it', 'pvc/it#spec'])('%s does not ignore a claim', (entry) => {
  expect(ignores(entry, { group: '', kind: 'PersistentVolumeClaim' })).toBe(false)
})

test('a namespace is overlooked for a cluster-scoped kind, unless the kind is a wildcard', () => {
  const volume = { group: '', kind: 'PersistentVolume', namespace: '' }
  expect([ignores('shop/pv/it', volume), ignores('shop/*/it', volume)]).toEqual([true, false])
})

test('the plural of a kind that is not served is guessed', () => {
  expect(ignores('policies.example.org/it', { group: 'example.org', kind: 'Policy' })).toBe(true)
})

test.each(['Widget', 'widgets', 'wd'])('a rule for %s judges a Widget', async (kind) => {
  const widgets = new FakeCluster().install([o.object('example.com/v1', 'Widget', 'it')])
  const rules = `{apiVersion: example.com/v1, kind: ${kind}, failed: 'true', current: 'false'}`
  expect(await gate(widgets, { rules })).toMatchObject({
    result: 'fail',
    findings: [expect.stringContaining('Widget it')],
  })
})
