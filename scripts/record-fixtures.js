// Records test/fixtures/KIND/STATE[-WHY].yaml from the test cluster. The first object in a file is the one to judge,
// STATE is the right verdict, and the rest is what was around it. Usage: npm run record-fixtures [PATTERN]
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startCluster } from '../test/cluster/start.js'
import { ROOT } from '../test/support/build.js'
import * as o from '../test/support/objects.js'
import { createWorld, toYaml } from '../test/support/world.js'

const never = o.pod({ readyAfter: o.NEVER })
const changed = o.pod({}, { container: { image: 'registry.test/app:2' } })
const onDelete = { updateStrategy: { type: 'OnDelete' } }
const partition = { replicas: 2, updateStrategy: { rollingUpdate: { partition: 1 } } }
const noSurge = { strategy: { rollingUpdate: { maxUnavailable: 1, maxSurge: 0 } } }
const volume = o.object('v1', 'PersistentVolume', 'recorded', {
  spec: {
    capacity: { storage: '1Gi' },
    accessModes: ['ReadWriteOnce'],
    storageClassName: 'static',
    hostPath: { path: '/unused' },
  },
})
const controller = (template) =>
  o.object('v1', 'ReplicationController', 'web', {
    spec: { template: { ...template, metadata: { ...template.metadata, labels: { app: 'web' } } } },
  })
const ingress = o.object('networking.k8s.io/v1', 'Ingress', 'web', {
  spec: { defaultBackend: { service: { name: 'web', port: { number: 80 } } } },
})
const budget = (minAvailable) =>
  o.object('policy/v1', 'PodDisruptionBudget', 'web', {
    spec: { minAvailable, selector: { matchLabels: { app: 'web' } } },
  })
const webhook = (name, failurePolicy) => (world) =>
  world.apply(
    o.object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', name, {
      // No rules, so it is never called.
      webhooks: [
        {
          name: 'check.example.com',
          failurePolicy,
          sideEffects: 'None',
          admissionReviewVersions: ['v1'],
          clientConfig: { service: { namespace: world.namespace, name: 'web' } },
        },
      ],
    }),
  )
const address = (reference) => (world) =>
  world.setStatus(reference, { loadBalancer: { ingress: [{ hostname: 'lb.example.com' }] } })

/** Each step is a list of objects to apply, or a function. The last may name the object, if that is not the first applied. */
const CASES = {
  'Deployment/ready': [[o.deployment('web', o.pod(), { replicas: 2 })]],
  'Deployment/waiting-within-max-unavailable': [[o.deployment('web', never, noSurge)]],
  'Deployment/waiting-old-replica-serves': [[o.deployment('web')], [o.deployment('web', never)]],
  'Deployment/failed-progress-deadline': [[o.deployment('web', never, { progressDeadlineSeconds: 1 })]],
  'Deployment/idle-paused': [[o.deployment('web', never, { paused: true })]],
  'Deployment/idle-zero-replicas': [[o.deployment('web', o.pod(), { replicas: 0 })]],
  'StatefulSet/ready': [[o.statefulSet('db')]],
  'StatefulSet/ready-partition': [[o.statefulSet('db', o.pod(), partition)], [o.statefulSet('db', changed, partition)]],
  'StatefulSet/ready-on-delete-stale': [
    [o.statefulSet('db', o.pod(), onDelete)],
    [o.statefulSet('db', changed, onDelete)],
  ],
  'StatefulSet/waiting-on-delete': [[o.statefulSet('db', never, onDelete)]],
  'StatefulSet/waiting-min-ready-seconds': [[o.statefulSet('db', o.pod(), { minReadySeconds: 999 })]],
  'StatefulSet/waiting-update': [
    [o.statefulSet('db', o.pod(), { replicas: 2 })],
    [o.statefulSet('db', never, { replicas: 2 })],
  ],
  'DaemonSet/ready': [[o.daemonSet('agent')]],
  'DaemonSet/ready-on-delete-stale': [
    [o.daemonSet('agent', o.pod(), onDelete)],
    [o.daemonSet('agent', changed, onDelete)],
  ],
  'DaemonSet/waiting': [[o.daemonSet('agent', never)]],
  'DaemonSet/idle-no-node': [[o.daemonSet('agent', o.pod({}, { nodeSelector: { gpu: 'true' } }))]],
  'ReplicaSet/ready': [[o.replicaSet('web')]],
  'ReplicaSet/waiting': [[o.replicaSet('web', never)]],
  'ReplicationController/ready': [[controller(o.pod())]],
  'ReplicationController/waiting': [[controller(never)]],
  'Pod/ready': [[o.barePod('web')]],
  'Pod/ready-succeeded': [[o.barePod('web', o.pod({}, { restartPolicy: 'Never' }))]],
  'Pod/waiting': [[o.barePod('web', never)]],
  'Pod/failed': [[o.barePod('web', o.pod(o.CRASH, { restartPolicy: 'Never' }))]],
  'Job/ready': [[o.job('migrate')]],
  'Job/waiting-retry': [[o.job('migrate', o.pod(o.CRASH), { backoffLimit: 6 })]],
  'Job/failed': [[o.job('migrate', o.pod(o.CRASH))]],
  'Job/idle-suspended': [[o.job('migrate', o.pod(), { suspend: true })]],
  'CronJob/idle': [[o.cronJob('backup')]],
  'PersistentVolumeClaim/ready': [[volume], [o.claim('data', 'static')], 'pvc/data'],
  'PersistentVolumeClaim/idle-unused': [[o.claim('data', 'lazy'), o.lazyClass('lazy')]],
  'PersistentVolumeClaim/waiting-in-use': [
    [o.claim('data', 'lazy'), o.lazyClass('lazy'), o.barePod('web', o.pod({}, o.mounting('data')))],
  ],
  'PersistentVolumeClaim/waiting-no-class': [[o.claim('data', 'absent')]],
  'Service/ready-without-pods': [[o.service('web')]],
  'Service/ready-load-balancer': [[o.service('web', { type: 'LoadBalancer' })], address('service/web')],
  'Service/ready-external-ip': [[o.service('web', { type: 'LoadBalancer', externalIPs: ['192.0.2.1'] })]],
  'Service/waiting-load-balancer': [[o.service('web', { type: 'LoadBalancer' })]],
  'Ingress/ready': [[ingress], address('ingress/web')],
  'Ingress/idle-no-address': [[ingress]],
  'ConfigMap/ready': [[o.configMap('settings')]],
  'ConfigMap/waiting-being-deleted': [
    [o.configMap('settings', {}, { finalizers: ['example.com/hold'] })],
    (w) => w.kubectl('delete', 'cm/settings', '--wait=false'),
  ],
  'CustomResourceDefinition/ready': [[o.definition('example.com', 'Recording')]],
  'APIService/ready': ['APIService/v1.apps'],
  'HorizontalPodAutoscaler/idle-no-target': [[o.autoscaler('web', 1)], () => sleep(16_000)],
  'PodDisruptionBudget/ready': [[budget(1), o.deployment('web')]],
  'ValidatingWebhookConfiguration/ready': [
    [o.service('web'), o.deployment('web')],
    webhook('up', 'Fail'),
    'ValidatingWebhookConfiguration/up',
  ],
  'ValidatingWebhookConfiguration/ready-fails-open': [webhook('open', 'Ignore'), 'ValidatingWebhookConfiguration/open'],
  'ValidatingWebhookConfiguration/waiting': [
    [o.service('web'), o.deployment('web', never)],
    webhook('down', 'Fail'),
    'ValidatingWebhookConfiguration/down',
  ],
}

/** The kinds that a rule looks at besides its object. */
const AROUND = { PersistentVolumeClaim: 'pods,storageclasses', ValidatingWebhookConfiguration: 'endpointslices' }

async function record(cluster, name, steps) {
  const world = await createWorld({ cluster })
  for (const step of steps.filter((candidate) => typeof candidate !== 'string')) {
    await (Array.isArray(step) ? world.apply(...step) : step(world))
    await sleep(5000)
  }
  const subject = await world.get(
    typeof steps.at(-1) === 'string' ? steps.at(-1) : `${steps[0][0].kind}/${steps[0][0].metadata.name}`,
  )
  const objects = [subject, ...(AROUND[subject.kind] ? await world.list(AROUND[subject.kind]) : [])]
  for (const { metadata } of objects) delete metadata.annotations?.['kubectl.kubernetes.io/last-applied-configuration']
  const path = join(ROOT, 'test/fixtures', `${name}.yaml`)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, toYaml(objects))
}

const { info, stop } = await startCluster()
const queue = Object.entries(CASES).filter(([name]) => new RegExp(process.argv[2] ?? '').test(name))
const worker = async () => {
  while (queue.length) await record(info, ...queue.shift())
}
await Promise.all(Array.from({ length: 10 }, worker)).finally(stop)
