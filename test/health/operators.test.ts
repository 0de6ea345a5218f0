// Each object in operators.jsonl is written from the source file that its line names, and is model-labelled.
import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { passes } from '../../src/decision/verdict.js'
import { judge } from '../../src/health/judge.js'
import type { KubeObject } from '../../src/kube/object.js'
import { staticSnapshot } from '../../src/kube/static-snapshot.js'

interface Case {
  operator: string
  why: string
  passes: boolean
  object: KubeObject
}

const NOW = Date.parse('2030-01-01T00:00:00Z')

const CASES = readFileSync(new URL('operators.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case)

test.each(CASES.map((each) => [each.operator, each.why, each] as const))('%s: %s', (_operator, _why, each) => {
  const verdict = judge(each.object, { snapshot: staticSnapshot([each.object]), now: NOW, rolloutStartedAt: 0 })
  expect({ ...verdict, passes: passes(verdict) }).toMatchObject({ passes: each.passes })
})
