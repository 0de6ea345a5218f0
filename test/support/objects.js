// Builders for what the tests install. A `script` is described in ../cluster/container.js.

export const object = (apiVersion, kind, name, { metadata, ...body } = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...body,
})

export const PROBE = { httpGet: { path: '/healthz', port: 8080 } }

/** A pod template with one probed container, `app`. */
export function pod(script = {}, { container, labels, scripts, ...spec } = {}) {
  const annotations = Object.entries({ app: script, ...scripts }).map(([name, value]) => [
    `simulate/${name}`,
    JSON.stringify(value),
  ])
  return {
    metadata: { labels, annotations: Object.fromEntries(annotations) },
    spec: { containers: [{ name: 'app', image: 'registry.test/app:1', readinessProbe: PROBE, ...container }], ...spec },
  }
}

const labelled = (name, { metadata, spec }) => ({
  metadata: { ...metadata, labels: { app: name, ...metadata.labels } },
  spec,
})

const workload =
  (kind) =>
  (name, template = pod(), spec = {}, metadata = {}) =>
    object('apps/v1', kind, name, {
      metadata,
      spec: { selector: { matchLabels: { app: name } }, template: labelled(name, template), ...spec },
    })

export const deployment = workload('Deployment')
export const daemonSet = workload('DaemonSet')
export const replicaSet = workload('ReplicaSet')
export const statefulSet = (name, template, spec) =>
  workload('StatefulSet')(name, template, { serviceName: name, ...spec })

export const barePod = (name, { metadata, spec } = pod()) => object('v1', 'Pod', name, { metadata, spec })

function jobSpec(name, { metadata, spec } = pod(), more = {}) {
  const containers = spec.containers.map((container) => ({ ...container, readinessProbe: undefined }))
  return {
    backoffLimit: 0,
    template: labelled(name, { metadata, spec: { restartPolicy: 'Never', ...spec, containers } }),
    ...more,
  }
}
export const job = (name, template, spec, metadata) =>
  object('batch/v1', 'Job', name, { metadata, spec: jobSpec(name, template, spec) })
export const cronJob = (name, template) =>
  object('batch/v1', 'CronJob', name, {
    spec: { schedule: '0 0 29 2 *', jobTemplate: { spec: jobSpec(name, template) } },
  })

export const service = (name, spec) =>
  object('v1', 'Service', name, { spec: { selector: { app: name }, ports: [{ port: 80 }], ...spec } })
/** A Deployment whose container declares the port `http`, 8080. `listen` is as in ../cluster/container.js. */
export const server = (name, routes, listen = {}, container = {}) =>
  deployment(
    name,
    pod(
      { log: 'serving', listen: { port: 8080, routes, ...listen } },
      { container: { ports: [{ name: 'http', containerPort: 8080 }], ...container } },
    ),
  )
export const httpService = (name, spec) =>
  service(name, { ports: [{ name: 'web', port: 80, targetPort: 'http' }], ...spec })

/** `port` is the Service's, by number or name. */
export function ingress(name, port = 80, spec = {}, annotations) {
  const backend = { service: { name, port: { [typeof port === 'number' ? 'number' : 'name']: port } } }
  const rules = [{ host: 'shop.example.com', http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }]
  return object('networking.k8s.io/v1', 'Ingress', name, { metadata: { annotations }, spec: { rules, ...spec } })
}

export const configMap = (name, data = { colour: 'blue' }, metadata = {}) =>
  object('v1', 'ConfigMap', name, { metadata, data })
export const secret = (name, stringData, more) => object('v1', 'Secret', name, { stringData, ...more })

export const claimSpec = (storageClassName, storage = '1Gi') => ({
  accessModes: ['ReadWriteOnce'],
  resources: { requests: { storage } },
  storageClassName,
})
export const claim = (name, ...spec) => object('v1', 'PersistentVolumeClaim', name, { spec: claimSpec(...spec) })
export const mounting = (claimName) => ({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] })
export const lazyClass = (name, metadata) =>
  object('storage.k8s.io/v1', 'StorageClass', name, {
    metadata,
    provisioner: 'storage.test/none',
    volumeBindingMode: 'WaitForFirstConsumer',
  })

export const autoscaler = (name, minReplicas) =>
  object('autoscaling/v1', 'HorizontalPodAutoscaler', name, {
    spec: { minReplicas, maxReplicas: 9, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name } },
  })

export const hook = (events, annotations) => ({ annotations: { 'helm.sh/hook': events, ...annotations } })
export const testHook = (policy) => hook('test', policy && { 'helm.sh/hook-delete-policy': policy })
export function testPod(name, template = pod(), policy) {
  const { metadata, spec } = jobSpec(name, template).template
  return barePod(name, {
    metadata: { annotations: { ...metadata.annotations, ...testHook(policy).annotations } },
    spec,
  })
}
export const fromSecret = (name, key) => ({ env: [{ name: 'VALUE', valueFrom: { secretKeyRef: { name, key } } }] })

export function definition(group, kind, scope = 'Namespaced') {
  const plural = `${kind.toLowerCase()}s`
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.${group}`, {
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, subresources: { status: {} }, schema }],
    },
  })
}

export const CRASH = { exitCode: 3, log: 'reading settings\nFATAL: DATABASE_URL is not set' }
export const NEVER = 9999
