import { firstSeenAt } from '../kube/events.js'
import type { Event } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { Cause } from './cause.js'

const PULL_FAILURES = [
  'ErrImagePull',
  'ImagePullBackOff',
  'ErrImageNeverPull',
  'ImageInspectError',
  'RegistryUnavailable',
  'SignatureValidationFailed',
]

/** What containerd and gRPC put before the error, which only repeats the image's name. */
const PREAMBLE = /^(rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) ".*?": )+/

const THROTTLED = 'the registry or the node limits the rate of pulls'

/** Runtimes word these differently, so this only chooses the summary: their own words follow it. */
const SUMMARIES: [RegExp, string][] = [
  [/toomanyrequests|too many requests|rate limit|QPS exceeded/i, THROTTLED],
  [/no match for platform|no matching manifest/i, "it is not built for the node's platform"],
  [/denied|unauthorized|forbidden|authoriz|authenticat/i, 'access is denied'],
  [/not ?found|manifest unknown/i, 'it does not exist'],
  [/no such host|dial tcp|timeout|connection re|x509|unavailable/i, 'the registry is unreachable'],
]

export function imageCause({ role, spec, status }: PodContainer, events: Event[]): Cause | undefined {
  const { reason = '', message } = status?.state?.waiting ?? {}
  const image = spec.image ?? ''
  const about = { key: `image ${image}`, stage: 'configuration' as const, anchors: ['image:'] }
  if (reason === 'InvalidImageName') {
    const fix = /:$/.test(image) ? 'The tag is empty: set the value that the template puts there.' : undefined
    return {
      ...about,
      severity: 'fatal',
      fix,
      message: joinMessage(`${role} ${spec.name} has an invalid image name`, reason, quoted(message)),
    }
  }
  if (!PULL_FAILURES.includes(reason)) return undefined

  // While it backs off, an older kubelet's status says only that. The event keeps the error.
  const failures = events.filter((event) => event.message?.startsWith('Failed to pull image'))
  const error =
    (reason === 'ImagePullBackOff' && failures[0]?.message?.replace(/^Failed to pull image ".*?": /, '')) || message
  const summary = SUMMARIES.find(([pattern]) => pattern.test((error ?? '').replaceAll(image, '')))?.[1]
  return {
    ...about,
    severity: summary === THROTTLED ? 'transient' : 'blocked',
    since: failures.length ? Math.min(...failures.map(firstSeenAt)) : undefined,
    message: joinMessage(
      `cannot pull image ${image}${summary ? ` (${summary})` : ''}`,
      quoted(error?.replace(PREAMBLE, '')) ?? reason,
    ),
  }
}
