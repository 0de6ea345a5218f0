import { expect } from '@jest/globals'
import { it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged } from '../support/world.js'

/** A kind of its own for each test. */
async function worldWithWidgets() {
  const w = await createWorld()
  const group = `${w.namespace}.example.com`
  await w.define(o.definition(group, 'Widget'))
  return {
    w,
    group,
    widget: o.object(`${group}/v1`, 'Widget', 'it', { spec: { size: 1 } }),
    reference: `widgets.${group}/it`,
  }
}

it('a custom resource is waited for until its status says that it is ready', async () => {
  const { w, widget, reference } = await worldWithWidgets()
  await w.install([widget])
  await w.setStatus(reference, { phase: 'Provisioning' })
  const gate = w.gate()
  await logged(gate, 'Widget it: status.phase is Provisioning')
  expect(gate.child.exitCode).toBeNull()
  await w.setStatus(reference, { phase: 'Ready' })
  expect((await gate).result).toBe('pass')
})

it('its pods get the usual diagnosis', async () => {
  const { w, widget, reference } = await worldWithWidgets()
  await w.install([widget])
  await w.setStatus(reference, { phase: 'Creating' })
  const { apiVersion, kind, metadata } = await w.get(reference)
  await w.apply(
    o.deployment(
      'operated',
      o.pod(o.CRASH),
      {},
      { ownerReferences: [{ apiVersion, kind, name: 'it', uid: metadata.uid, controller: true }] },
    ),
  )
  expect(await w.gate()).toMatchObject({
    result: 'fail',
    reason: expect.stringMatching(/^Widget it: container app exits with code 3.*DATABASE_URL/),
  })
})

it('rules decide, for a built-in kind too', async () => {
  const { w, group, widget, reference } = await worldWithWidgets()
  await w.install([widget, o.service('web', { type: 'LoadBalancer' }), o.secret('login', { token: 'hunter2' })])
  await w.setStatus(reference, { rpm: 10 })
  const rules = [
    `- {apiVersion: ${group}/v1, kind: Widget, current: status.rpm >= 100}`,
    '- {apiVersion: v1, kind: Service, current: has(spec.clusterIP)}',
    '- {apiVersion: v1, kind: Secret, current: has(data.token)}',
  ]
  const gate = w.gate({ rules: w.write('rules.yaml', rules.join('\n')) })
  await logged(gate, "Widget it: the rule's current (status.rpm >= 100) is false")
  await w.setStatus(reference, { rpm: 100 })
  expect((await gate).result).toBe('pass')
})

it('custom resources are waited for at teardown, and their CRD is kept', async () => {
  const { w, group, widget, reference } = await worldWithWidgets()
  w.write('charts/web/crds/gadget.yaml', [o.definition(group, 'Gadget')])
  await w.install([{ ...widget, metadata: { name: 'it', finalizers: ['example.com/cleanup'] } }])
  const gate = w.gate({ mode: 'delete-wait', uninstall: true, leftovers: 'delete' })
  await logged(gate, 'Widget it: is Terminating, held by the finalizer example.com/cleanup')
  await w.patch(reference, { metadata: { finalizers: null } })
  expect(await gate).toMatchObject({ result: 'pass', summary: expect.stringContaining(`gadgets.${group}: is kept`) })
  expect(await w.get(`crd/gadgets.${group}`)).toBeDefined()
})
