import { expect, test } from '@jest/globals'
import { helmsAmong } from '../../src/helm/processes.js'
import { nextSignals } from '../../src/process/signals.js'

/** Each line is a process, numbered from 1, and indented below its parent. */
function table(...lines) {
  const depthOf = (line) => line.search(/\S/)
  return lines.map((line, index) => ({
    pid: index + 1,
    parent: lines.slice(0, index).findLastIndex((other) => depthOf(other) < depthOf(line)) + 1,
    group: 1,
    argv: line.trim().split(' '),
  }))
}

const signals = (processes, terminated = []) =>
  nextSignals(processes, new Set(terminated))
    .map(({ signal, pid }) => `${signal} ${pid}`)
    .join(', ')

test.each([
  ['helm upgrade --install web ./chart', 1],
  ['/opt/bin/helm3 -n shop install web ./chart', 1],
  ['helm-v3.19.0 del web', 1],
  ['helm dependency update', 0],
  ['helm plugin install ./gate', 0],
  ['helm diff upgrade web ./chart', 0],
  ['helm status install', 0],
  ['helmfile delete', 0],
  ['npm install', 0],
  ['/home/helm/bin/kubectl delete pod web', 0],
])('%s counts as %d Helm at work', (line, count) => {
  expect(helmsAmong(table(line))).toHaveLength(count)
})

test.each([
  ['Helm alone', ['helm upgrade web'], 'SIGTERM 1, SIGCONT 1'],
  ['a pipeline keeps its reader', ['bash', ' helm upgrade web', ' tee log'], 'SIGSTOP 1, SIGTERM 2, SIGCONT 2'],
  ["Helm's credential plugin is left alone", ['helm install web', ' aws eks get-token'], 'SIGTERM 1, SIGCONT 1'],
  [
    'of a plugin, the Helm that does the work',
    ['helm secrets upgrade web', ' sh', '  helm upgrade web'],
    'SIGSTOP 2, SIGSTOP 1, SIGTERM 3, SIGCONT 3',
  ],
  ['a rollback is not interrupted', ['bash', ' helm rollback web'], 'SIGSTOP 1, SIGCONT 2'],
  [
    'nor is an uninstall',
    ['helmfile', ' helm uninstall old', ' helm upgrade web'],
    'SIGSTOP 1, SIGTERM 3, SIGCONT 2, SIGCONT 3',
  ],
  ['a release may be called install', ['helm rollback install'], 'SIGCONT 1'],
  ['without a Helm, the whole group', ['bash', ' sleep 600'], 'SIGTERM -1, SIGCONT -1'],
])('%s', (_, lines, expected) => {
  expect(signals(table(...lines))).toEqual(expected)
})

test('nothing gets a second SIGTERM, so a trap can finish', () => {
  expect(signals(table('helm upgrade web'), [1])).toBe('SIGCONT 1')
  expect(signals(table('bash', ' kubectl delete lease deploy'), [-1])).toBe('SIGCONT -1')
})
