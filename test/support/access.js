import { object } from './objects.js'

/** A kubeconfig that acts as a new user, who has exactly these rules in the world's namespace. */
export async function userWith(world, rules, { clusterRules = [], cluster } = {}) {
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
  return world.kubeconfig({ cluster, user: { token: world.cluster.token, as: name } })
}

export const may = (verbs, resources) => ({
  apiGroups: ['*'],
  resources: resources.split(' '),
  verbs: verbs.split(' '),
})
