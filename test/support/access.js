import yaml from 'js-yaml'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './build.js'
import { object } from './objects.js'

export const shipped = (...roles) =>
  roles.flatMap((role) => yaml.load(readFileSync(join(ROOT, `examples/rbac/${role}.yaml`), 'utf8')).rules)

/** A kubeconfig that acts as a new user, who has exactly these rules in the world's namespace. */
export const userWith = async (world, rules, { clusterRules, cluster } = {}) =>
  world.kubeconfig({ cluster, user: await createUser(world, rules, clusterRules) })

/** The entry for a kubeconfig. */
export async function createUser(world, rules, clusterRules = []) {
  const name = `${world.namespace}-${Math.random().toString(36).slice(2, 8)}`
  const apiGroup = 'rbac.authorization.k8s.io'
  const grant = (kind, granted) => [
    object(`${apiGroup}/v1`, kind, name, { rules: granted }),
    object(`${apiGroup}/v1`, `${kind}Binding`, name, {
      roleRef: { apiGroup, kind, name },
      subjects: [{ apiGroup, kind: 'User', name }],
    }),
  ]
  await world.apply(...grant('Role', rules), ...grant('ClusterRole', clusterRules))
  return { token: world.cluster.token, as: name }
}

export const may = (verbs, resources) => ({
  apiGroups: ['*'],
  resources: resources.split(' '),
  verbs: verbs.split(' '),
})
