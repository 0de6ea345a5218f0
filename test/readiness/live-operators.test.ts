// Replays what real operators had written when a step ended: Prometheus Operator 0.92.1, Argo Rollouts 1.9.1, Flagger 1.44.0
// and cert-manager 1.21.1. Each recording has a line of times, and then one object on each line.
import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { FakeCluster, NOW } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'

function replay(name) {
  const text = readFileSync(new URL(`recordings/${name}.jsonl`, import.meta.url), 'utf8')
  const { deployedAt, recordedAt } = JSON.parse(text.split('\n')[0])
  const asOfNow = (time) => new Date(Date.parse(time) + NOW - Date.parse(recordedAt)).toISOString()
  const [, ...objects] = text
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, asOfNow)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

  const manifest = objects
    .filter(({ metadata }) => metadata.annotations?.['meta.helm.sh/release-name'] && !metadata.ownerReferences)
    .map(({ apiVersion, kind, metadata, spec }) => ({ apiVersion, kind, metadata: { name: metadata.name }, spec }))
  const age = (Date.parse(recordedAt) - Date.parse(deployedAt)) / 1000
  const cluster = new FakeCluster().install(manifest, { applied: false, age })
  for (const object of objects) cluster.add(object)
  return cluster
}

test.each([
  ['prometheus-upgraded', 'pass', /is ready/],
  ['prometheus-image-missing', 'fail', /Prometheus main: cannot pull image localhost:5000/],
  ['prometheus-account-missing', 'fail', /its StatefulSet prometheus-main .*"scraper" not found/],
  ['prometheus-secret-missing', 'timeout', /Reconciled is False.*"extra"/],
  ['alertmanager-configuration-invalid', 'timeout', /Reconciled is False.*nobody/],
  ['prometheus-rule-rejected', 'pass', /InvalidConfiguration/],
  ['rollout-paused', 'pass', /Rollout web waits for a person at step 2 of 2/],
  ['rollout-analysis-failed', 'fail', /Rollout web: its Job .* exits with code 1/],
  ['rollout-invalid-after-abort', 'fail', /^Rollout web: condition InvalidSpec.*'gone' not found$/],
  ['rollout-by-reference-crashes', 'fail', /Rollout web: container app exits with code 3/],
  ['canary-at-gate', 'pass', /Canary web waits for a person before its promotion/],
  ['canary-webhook-failed', 'fail', /external check gate failed/],
  ['certificate-issuer-missing', 'timeout', /its CertificateRequest web-1.*"letsencrypt" not found/],
])('%s gives %s', async (name, result, said) => {
  const run = await gate(replay(name))
  expect([run.result, [run.reason, ...run.findings]]).toEqual([
    result,
    expect.arrayContaining([expect.stringMatching(said)]),
  ])
})
