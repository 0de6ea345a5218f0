import { expect, test } from '@jest/globals'
import { RefusedKind } from '../../src/cluster/refused-kind.js'
import { failure, ok } from '../../src/kube/result.js'

const REFUSAL = {
  type: 'forbidden',
  message: 'ci is not allowed to list pods at the cluster scope (403 Forbidden)',
  access: { verb: 'list', group: '', resource: 'pods', namespace: '' },
  reply: { message: 'pods is forbidden: User "ci" cannot list resource "pods" at the cluster scope' },
}

function listSecond(inFirst, granted) {
  const kind = new RefusedKind(REFUSAL, () => granted)
  const listIn = (namespace) => (namespace === 'first' ? inFirst : ok(['listed']))
  kind.list('first', listIn)
  return kind.list('second', listIn)
}

test('a namespace whose rules lack the kind is refused without a request, in its own name', () => {
  expect(listSecond(failure(REFUSAL), ok(false)).problem).toMatchObject({
    message: 'ci is not allowed to list pods in namespace second (403 Forbidden)',
    access: { namespace: 'second' },
  })
})

test.each([
  ['its rules have the kind', failure(REFUSAL), ok(true)],
  ['its rules cannot be read', failure(REFUSAL), failure({ type: 'transient', message: 'HTTP 503' })],
  ['the first namespace allowed it, as an authorizer other than RBAC may', ok([]), ok(false)],
])('a namespace is asked if %s', (_, inFirst, granted) => {
  expect(listSecond(inFirst, granted)).toEqual(ok(['listed']))
})
