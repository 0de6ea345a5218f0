// Flux hands the Secrets of `valuesFrom` to Helm as values, and quotes Helm's errors, which may quote those.
import { listAt, stringAt } from '../kube/json.js'
import { Secret } from '../kube/kinds.js'
import { namespaceOf, type KubeObject } from '../kube/object.js'
import type { Snapshot } from '../kube/snapshot.js'
import { liveSecretValues } from './logs.js'

/** What follows the key or the dash of a line of YAML, without its quotes. */
const SCALAR = /^[ \t]*(?:- )?(?:[\w.-]+: +)?["']?([^\s"'].*?)["']?(?<!:)$/gm

export const valuesSecrets = (snapshot: Snapshot, helmRelease: KubeObject): string[] =>
  listAt(helmRelease, 'spec', 'valuesFrom')
    .filter((from) => stringAt(from, 'kind') === 'Secret')
    .flatMap((from) =>
      liveSecretValues(snapshot, {
        ...Secret,
        namespace: namespaceOf(helmRelease),
        name: stringAt(from, 'name') ?? '',
      }),
    )
    .flatMap((text) => [text, ...[...text.matchAll(SCALAR)].flatMap(([, value]) => value ?? [])])
