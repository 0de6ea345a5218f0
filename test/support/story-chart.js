// The objects of a chart in a story. Each has the label `version`, which tells which chart last wrote it.
import { PROVISIONED } from '../cluster/provisioner.js'
import * as o from './objects.js'

/** The pods of `web` need this Secret, which is not in the chart. It is missing during an outage. */
export const DEPENDENCY = o.secret('database', { url: 'postgres://db' })

/** `group` is the API group of the CRD, which is cluster-scoped, so each twin needs its own. */
export function objectsOf({ version, parts, flaw, flawed, readyAfter, setsReplicas }, group) {
  const labels = { version: String(version) }

  function template(name, env) {
    const own = name === flawed ? flaw : undefined
    const script = { crash: o.CRASH, 'never-ready': { readyAfter: o.NEVER } }[own] ?? (own && { readyAfter })
    const image = own === 'bad-image' ? `no tag ${version}:` : `registry.test/${name}:${version}`
    return o.pod(script, { labels, container: { image, env } })
  }
  const hook = (name, event) => o.job(name, o.pod(flaw === name ? o.CRASH : {}), {}, o.hook(event))

  const env = [...o.fromSecret(DEPENDENCY.metadata.name, 'url').env, { name: 'LOG_LEVEL', value: 'info' }]
  const optional = {
    claim: o.claim('uploads', PROVISIONED),
    crd: o.definition(group, 'Widget'),
    statefulset: o.statefulSet('db', template('db'), {
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec(PROVISIONED) }],
    }),
    configmap: o.configMap('settings', { colour: 'blue', [`since-${version}`]: 'on' }),
    'pre-hook': hook('pre-hook', 'pre-upgrade'),
    'post-hook': hook('post-hook', 'post-upgrade'),
  }
  const web = o.deployment('web', template('web', env), setsReplicas ? { replicas: 1 } : {})
  return [web, ...parts.map((part) => optional[part])].map((object) => ({
    ...object,
    metadata: { ...object.metadata, labels },
  }))
}
