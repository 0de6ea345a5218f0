import { expect, test } from '@jest/globals'
import { LiveSnapshot } from '../../src/cluster/live-snapshot.js'
import { failure, ok } from '../../src/kube/result.js'

const Deployment = { group: 'apps', kind: 'Deployment' }
const Widget = { group: 'example.com', kind: 'Widget' }

const listOf = (kinds) => ({
  kind: 'APIGroupDiscoveryList',
  items: kinds.map(({ group, kind }) => ({
    metadata: { name: group },
    versions: [{ version: 'v1', resources: [{ resource: `${kind.toLowerCase()}s`, responseKind: { kind } }] }],
  })),
})

/** A server whose first list of APIs lacks the custom kinds. It answers `status` to a path that it does not have. */
function startingServer(status) {
  const paths = []
  const json = async ({ path }) => {
    const isFirst = !paths.includes(path)
    paths.push(path)
    if (path === '/api') return ok(listOf([]))
    if (path === '/apis') return ok(listOf(isFirst ? [Deployment] : [Deployment, Widget]))
    return failure({ type: 'transient', status, message: 'no such path' })
  }
  const snapshot = new LiveSnapshot({ json }, 0)
  return { paths, snapshot, ask: (read) => snapshot.evaluate(() => read(snapshot)) }
}

const widget = (snapshot) => snapshot.resource(Widget)
const everyKind = (snapshot) => snapshot.apiResources()

test.each([404, 403])('a kind that is missing is looked for again after an unknown path gives %i', async (status) => {
  const { ask, paths } = startingServer(status)
  expect(await ask(widget)).toMatchObject({ value: { plural: 'widgets' } })
  expect(paths).toEqual(['/api', '/apis', '/apis/helm-gate.invalid', '/api', '/apis'])
})

test('the list of every kind comes from a server that has finished starting', async () => {
  expect(await startingServer(404).ask(everyKind)).toMatchObject({ value: { resources: [Deployment, Widget] } })
})

test.each([
  ['is still starting', 503],
  ['has gone again', undefined],
])('nothing is absent while the server %s', async (_, status) => {
  for (const read of [widget, everyKind]) {
    expect(await startingServer(status).ask(read)).toMatchObject({ ok: false, problem: { message: 'no such path' } })
  }
})

test('a kind that is still missing is not served, and the server is asked before each later list too', async () => {
  const { ask, paths, snapshot } = startingServer(404)
  expect(await ask(() => snapshot.resource({ group: 'example.com', kind: 'Gadget' }))).toEqual(ok(undefined))
  await snapshot.refresh()
  expect(paths.slice(5)).toEqual(['/apis/example.com', '/apis/helm-gate.invalid', '/api', '/apis'])
})

test('a kind that the list of a started server still lacks is found through its own group', async () => {
  const answers = {
    '/api': listOf([]),
    '/apis': listOf([Deployment]),
    '/apis/example.com': { versions: [{ version: 'v1' }] },
    '/apis/example.com/v1': { resources: [{ name: 'widgets', kind: 'Widget' }] },
  }
  const json = async ({ path }) => (answers[path] ? ok(answers[path]) : failure({ type: 'transient', status: 404 }))
  const snapshot = new LiveSnapshot({ json }, 0)
  expect(await snapshot.evaluate(() => widget(snapshot))).toMatchObject({ value: { plural: 'widgets' } })
})

test.each([
  ['is served', Deployment],
  ['is only looked for in case', { ...Widget, optional: true }],
])('a kind that %s costs no further request', async (_, kind) => {
  const { ask, paths } = startingServer(404)
  await ask((snapshot) => snapshot.resource(kind))
  expect(paths).toEqual(['/api', '/apis'])
})
