// The codes that no other whole run reaches, most of them beside a pass.
import { expect, test } from '@jest/globals'
import { recording } from '../gitops/replay.js'
import { after, deploying, serving, version } from '../support/deploying.js'
import { FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const installed = (...objects) => new FakeCluster().install(objects, { age: 600 })
const withStatus = (object, status) => installed(object).patch(`${object.kind}/${object.metadata.name}`, { status })
const failing = (type) => ({ conditions: [{ type, status: 'False', lastTransitionTime: secondsAgo(600) }] })
const autoscaler = o.object('autoscaling/v1', 'HorizontalPodAutoscaler', 'web', { spec: { scaleTargetRef: {} } })
const withVariables = (...names) =>
  o.deployment('web', o.pod({}, { container: { env: names.map((name) => ({ name, value: 'on' })) } }))

function following(name, release, change) {
  const { commit, clusterAt } = recording(name)
  const cluster = clusterAt()
  change?.(cluster)
  return gate(cluster, { release, expect: `commit=${commit}` })
}

const CASES = {
  'hpa-cannot-scale': () => gate(withStatus(autoscaler, failing('AbleToScale'))),
  'hpa-metrics-missing': () => gate(withStatus(autoscaler, failing('ScalingActive'))),
  'ingress-address-pending': () => gate(installed(o.ingress('web'), o.service('web'))),
  'input-ignored': () => gate(installed(o.service('web')), { audit: 'fail' }),
  'pdb-blocks-eviction': () =>
    gate(withStatus(o.object('policy/v1', 'PodDisruptionBudget', 'web'), { expectedPods: 1, desiredHealthy: 2 })),
  'pods-not-replaced': () =>
    gate(withStatus(o.statefulSet('db', o.pod(), { updateStrategy: { type: 'OnDelete' } }), { updatedReplicas: 0 })),
  'job-outcome-unknown': () =>
    gate(installed(o.job('seed', o.pod(), { ttlSecondsAfterFinished: 0 })).remove('Job/seed')),
  'object-warning': () => {
    const search = o.object('elasticsearch.k8s.elastic.co/v1', 'Elasticsearch', 'web', {
      spec: { nodeSets: [{ count: 1 }] },
    })
    return gate(withStatus(search, { phase: 'Ready', health: 'yellow', observedGeneration: 1 }))
  },
  'field-not-stored': () => {
    const widget = o.object('a.test/v1', 'Widget', 'web', { spec: { size: 1, sise: 2 }, status: { phase: 'Ready' } })
    return gate(installed(widget).patch('Widget/web', { spec: { sise: undefined } }))
  },
  'left-by-earlier-revision': () =>
    gate(
      new FakeCluster()
        .install([withVariables('A', 'B')], { status: 'superseded' })
        .install([withVariables('A')], { revision: 2, applied: false }),
    ),
  'hook-left-behind': () => {
    const hook = o.job('migrate', o.pod(), {}, o.hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }))
    const record = { revision: 2, status: 'failed', hookPhase: 'Failed', applied: false }
    return gate(installed(hook).install([hook], record))
  },
  'release-locked': async () => {
    const cluster = (await serving()).install([version(2)], { revision: 2, status: 'pending-upgrade', age: 7200 })
    return gate(cluster, {}, deploying([version(3)]))
  },
  'revision-author-unknown': async () => {
    const cluster = await serving()
    return gate(cluster, {}, { script: () => void cluster.install([version(2)], { revision: 2, age: 0 }) })
  },
  'uninstall-queued': async () => {
    const names = Array.from({ length: 12 }, (_, n) => `pr-${n}`)
    const cluster = await after(async ({ upgrade }) => {
      for (const name of names) await upgrade([o.configMap(name)], { name })
    })
    return gate(cluster, { mode: 'delete-wait', release: 'pr-*', uninstall: true }, { helmStartsIn: 100 })
  },
  'source-not-ready': () => following('flux-chart-missing', 'HelmRelease/shop'),
  'sync-needed': () => following('argo-manual', 'argocd/Application/shop'),
  'chart-not-rebuilt': () =>
    following('flux-good', 'HelmRelease/shop', (cluster) => {
      const chart = cluster.objects.find(({ kind }) => kind === 'HelmChart')
      chart.spec.reconcileStrategy = 'ChartVersion'
      chart.status.artifact.lastUpdateTime = '2020-01-01T00:00:00Z'
      cluster.install([o.deployment('web')], { revision: 2 })
    }),
}

test.each(Object.entries(CASES))('%s', async (code, run) => {
  expect((await run()).report.findings.map((finding) => finding.code)).toContain(code)
})
