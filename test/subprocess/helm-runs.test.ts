import { expect, test } from '@jest/globals'
import { HelmMessages } from '../../src/helm/messages.js'
import { trackHelms } from '../../src/helm/runs.js'

const helm = (line, pid = 2) => ({ pid, argv: line.split(' ') })

test('a Helm has lived between the last look without it and the first one after it', () => {
  const seen = trackHelms([], [helm('helm upgrade web')], 100, 140)
  expect(trackHelms(trackHelms(seen, seen, 140, 180), [], 180, 220)).toMatchObject([
    { startedAfter: 100, seenAt: 140, endedBefore: 220 },
  ])
})

test('what Helm says is found once, wherever a chunk ends, and helm status says nothing', () => {
  const status = (revision) =>
    `NAME: web\nLAST DEPLOYED: now\nNAMESPACE: shop\nSTATUS: deployed\nREVISION: ${revision}\n`
  const output = `${status(11)}Release "web" has been upgraded. Happy Helming!\n${status(12)}Error: UPGRADE FAILED: no\n`
  for (let size = 1; size <= output.length; size++) {
    const messages = new HelmMessages()
    for (let at = 0; at < output.length; at += size) messages.add(output.slice(at, at + size), 'stdout', 0)
    expect(messages.all).toMatchObject([
      { name: 'web', namespace: 'shop', revision: 12 },
      { text: 'UPGRADE FAILED: no' },
    ])
  }
})
