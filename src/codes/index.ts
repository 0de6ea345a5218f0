// Every code that a finding can have. Users' scripts branch on them, so a released code is never renamed or removed.
// The rest of src/ imports only the type, which keeps the texts out of the bundle.
import { CHECKS } from './checks.js'
import { OBJECTS } from './objects.js'
import { PODS } from './pods.js'
import { RELEASES } from './releases.js'
import { TEARDOWN } from './teardown.js'

export const TOPICS = { ...PODS, ...OBJECTS, ...RELEASES, ...CHECKS, ...TEARDOWN }

type Topic = keyof typeof TOPICS

export type FindingCode = { [T in Topic]: keyof (typeof TOPICS)[T] }[Topic]
