import { describe, expect } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { connect } from '../cluster/api.js'
import { createUser, may, shipped } from '../support/access.js'
import { it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, until } from '../support/world.js'

const range = (count) => Array.from({ length: count }, (_, n) => n)
const UNINSTALL = { mode: 'delete-wait', uninstall: true }
const NO_IMAGE = o.pod({ pull: 'registry.test/drain:1: not found' }, { container: { image: 'registry.test/drain:1' } })

async function counting(w, inputs, options) {
  const proxy = await startProxy(w, options)
  const answer = await w.gate(inputs, { KUBECONFIG: proxy.kubeconfig }).finally(proxy.close)
  // A request is repeated after a dropped connection, which a busy server may cause at any time.
  const distinct = [...new Set(proxy.requests)]
  return { ...answer, matching: (pattern) => distinct.filter((line) => pattern.test(line)) }
}

it('releases that are stuck on a hook fail, and hold up no other', async () => {
  const w = await createWorld()
  for (const n of range(5)) {
    await w.install([o.job(`drain-${n}`, NO_IMAGE, {}, o.hook('pre-delete'))], { release: `pr-${n}` })
  }
  await w.install([o.configMap('healthy')], { release: 'pr-9' })

  // The second night finds them as the first has left them.
  for (let night = 1; night <= 2; night++) {
    const { result, reason, log } = await w.gate({ ...UNINSTALL, release: 'pr-*', grace: '5s', junit: 'out/gate.xml' })
    expect([result, reason]).toEqual([
      'fail',
      expect.stringMatching(/^5 of 6 releases failed. Job drain-0 of release pr-0.*drain:1/),
    ])
    expect(log).not.toContain('nobody is uninstalling')
    expect(await w.get('configmap/healthy')).toBeUndefined()
  }
  expect(
    readFileSync(`${w.folder}/out/gate.xml`, 'utf8').match(/<testcase name="Job drain-.*\n *<failure /g),
  ).toHaveLength(5)
})

describe('releases in many namespaces', () => {
  async function previews() {
    const w = await createWorld()
    const all = await Promise.all(range(6).map((n) => createWorld({ namespace: `${w.namespace}-${n}` })))
    for (const preview of all) {
      await preview.install([o.configMap('settings'), o.job('seed', o.pod(), {}, o.hook('post-install'))])
    }
    return { w, all, inputs: { ...UNINSTALL, release: `${w.namespace}-*/web`, leftovers: 'delete' } }
  }

  it('are searched with one list of each kind, and all their leftovers are found', async () => {
    const { w, all, inputs } = await previews()
    const preview = await counting(w, { ...inputs, 'dry-run': true })
    expect(preview.matching(/daemonsets/)).toEqual([expect.stringContaining('/apis/apps/v1/daemonsets')])

    expect((await w.gate(inputs)).result).toBe('pass')
    for (const each of all) expect(await each.list('jobs,pods')).toEqual([])
  })

  it('are searched one by one for a kind whose list across the cluster fails', async () => {
    const { w, all, inputs } = await previews()
    const { result } = await counting(w, inputs, {
      decide: ({ url }) => (url.startsWith('/apis/batch/v1/jobs') ? 500 : undefined),
    })
    expect(result).toBe('pass')
    for (const each of all) expect(await each.list('jobs,pods')).toEqual([])
  })

  it('are not each asked for a kind that is forbidden, unless a Role there allows it', async () => {
    const { w, all, inputs } = await previews()
    const user = await createUser(w, [], shipped('janitor'))
    await all[4].kubectl('create', 'role', 'quotas', '--verb=list', '--resource=resourcequotas')
    await all[4].kubectl('create', 'rolebinding', 'quotas', '--role=quotas', `--user=${user.as}`)

    const { result, matching } = await counting(w, { ...inputs, 'dry-run': true }, { user })
    const askedIn = (plural) => matching(new RegExp(`/${plural}`)).map((line) => /-(\d)\//.exec(line)?.[1] ?? 'all')
    expect([result, askedIn('limitranges'), askedIn('resourcequotas')]).toEqual([
      'pass',
      ['all', '0'],
      ['all', '0', '4'],
    ])
  })

  it('are searched one by one without the right to list across the cluster', async () => {
    const { w, all } = await previews()
    const user = await createUser(w, [], [may('list', 'namespaces')])
    const KUBECONFIG = w.kubeconfig({ user })
    for (const each of all) {
      await each.kubectl('create', 'rolebinding', 'janitor', '--clusterrole=cluster-admin', `--user=${user.as}`)
    }
    const release = all.map(({ namespace }) => `${namespace}/web`).join()

    expect((await w.gate({ ...UNINSTALL, release, leftovers: 'delete' }, { KUBECONFIG })).result).toBe('pass')
    for (const each of all) expect(await each.list('jobs,pods')).toEqual([])
  })
})

it('a long history is read in pages, and what only its first revision had is still found', async () => {
  const w = await createWorld()
  await w.install([o.configMap('first', {}, { annotations: { 'helm.sh/resource-policy': 'keep' } })])
  for (const n of range(12)) await w.install([o.configMap('later', { n: `${n}` })], { flags: ['--history-max=0'] })
  await w.kubectl('annotate', 'configmap/first', 'helm.sh/resource-policy-')
  const { report, matching } = await counting(w, { ...UNINSTALL, 'dry-run': true })
  expect(report.objects.map(({ name }) => name)).toContain('first')
  expect(matching(/secrets\?.*limit=10\b/)).toHaveLength(2)
})

it("other people's events add no requests, and hide no cause", async () => {
  const w = await createWorld()
  const api = connect(w.cluster)
  for (const batch of range(16)) {
    const involvedObject = { kind: 'Pod', namespace: w.namespace, name: 'other' }
    const event = (n) => ({ metadata: { name: `other-${batch}-${n}` }, involvedObject })
    await Promise.all(range(100).map((n) => api.send('POST', `/api/v1/namespaces/${w.namespace}/events`, event(n))))
  }
  api.close()
  // Why a Job has no pod is told only by an event.
  const refused = (n) => o.job(`seed-${n}`, o.pod({}, { serviceAccountName: 'nobody' }))
  await w.install([refused(0)])
  const one = await counting(w, { grace: '3s' })
  expect(one.reason).toContain('nobody')
  expect(one.matching(/\/events\?.*involvedObject/)).not.toEqual([])
  expect(one.matching(/\/events\?.*continue/)).toEqual([])

  // For so many objects, the four pages of the whole list are the cheaper way.
  await w.install(range(15).map(refused))
  const refusals = () => w.kubectl('get', 'events', '--field-selector=reason=FailedCreate', '-o=name')
  await until(async () => new Set(String(await refusals()).match(/seed-\d+/g)).size === 15)
  const many = await counting(w, { mode: 'verify' })
  expect(many.report.objects.filter(({ reason }) => reason.includes('nobody'))).toHaveLength(15)
  expect(many.matching(/\/events\?.*continue/)).not.toEqual([])
  expect(many.matching(/\/events\?.*involvedObject/)).toEqual([])
})

it('the command prints the summary as Markdown', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  const { code, stdout } = await w.cli(['verify', 'web', '-n', w.namespace, '--markdown'])
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^### ✅ web revision 1 is sound/)])
})
