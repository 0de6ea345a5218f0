// No controller runs here. The tests write the statuses that the real ones wrote.
import { describe, expect } from '@jest/globals'
import { recording } from '../gitops/replay.js'
import { shipped, userWith } from '../support/access.js'
import { it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged } from '../support/world.js'

/** Puts the recorded objects into the world's namespace. */
async function write(w, { objects }) {
  const text = JSON.stringify(objects.filter(({ kind }) => kind !== 'Namespace'))
  const moved = text.replace(/(?<=amespace":"|"helmChart":")(shop|argocd)(?=["/])/g, w.namespace)
  for (const { apiVersion, kind, metadata, spec, status } of JSON.parse(moved)) {
    const [group, version] = apiVersion.split('/')
    const definition = o.definition(group, kind)
    const plural = kind.toLowerCase().replace(/y$/, 'ie') + 's'
    definition.metadata.name = `${plural}.${group}`
    definition.spec.names.plural = plural
    definition.spec.versions[0].name = version
    await w.define(definition)
    await w.apply(o.object(apiVersion, kind, metadata.name, { metadata: { labels: metadata.labels }, spec }))
    await w.setStatus(`${plural}.${group}/${metadata.name}`, status)
  }
}

describe.each([
  ['HelmRelease', 'flux', (w, objects) => w.install(objects)],
  ['Application', 'argocd', (w, objects) => w.apply(...objects)],
])('%s', (kind, role, deploy) => {
  it('is followed to the commit, and then judged by its pods, with the shipped Roles', async () => {
    const w = await createWorld()
    const { commit, clusterAt } = recording(role === 'flux' ? 'flux-good' : 'argo-good')
    const chart = (script) => [o.deployment('web', o.pod(script)), o.service('web')]
    const kubeconfig = await userWith(w, shipped('read', role))
    await deploy(w, chart())
    await write(w, clusterAt(0))
    expect(await w.gate({ release: `${kind}/shop`, kubeconfig })).toMatchObject({ result: 'pass' })

    const running = w.gate({ release: `${kind}/shop`, expect: `commit=${commit}`, kubeconfig })
    await logged(running, 'aiting')
    await deploy(w, chart(o.CRASH))
    await write(w, clusterAt())
    expect(await running).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(/^Deployment .*DATABASE_URL is not set/),
      report: { releases: [{ commit }] },
    })
  })
})
