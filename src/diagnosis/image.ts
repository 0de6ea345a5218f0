import type { Cause } from '../decision/cause.js'
import { firstSeenAt } from '../kube/events.js'
import type { Container, Event, Pod } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'

/** See https://github.com/kubernetes/kubernetes/blob/64c0164cec06/pkg/kubelet/images/types.go#L29-L44 */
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
const NAME_NOT_FOUND = /^\S+: (?=not found$)/

interface PullError extends Pick<Cause, 'code' | 'severity' | 'fix'> {
  pattern: RegExp
  summary: string
}

/**
 * Only a certain refusal is blocked: after anything else, the kubelet's next try may work. Runtimes word these
 * differently, so the message also quotes their own words. The first match counts.
 */
const PULL_ERRORS: PullError[] = [
  {
    pattern: /toomanyrequests|too many requests|rate limit|QPS exceeded/i,
    code: 'image-pull-rate-limited',
    summary: 'the registry or the node limits the rate of pulls',
    severity: 'transient',
    fix: 'If it is the registry, pull with imagePullSecrets or from a mirror.',
  },
  {
    pattern: /no match for platform|no matching manifest/i,
    code: 'image-platform-mismatch',
    summary: "it is not built for the node's platform",
    severity: 'blocked',
    fix: "Build the image for the node's architecture, or select nodes by kubernetes.io/arch.",
  },
  {
    pattern: /no such host|x509|HTTP response to HTTPS client/i,
    code: 'registry-unknown-or-untrusted',
    summary: 'the registry is unknown or not trusted',
    severity: 'blocked',
    fix: "Check the registry's host name, and that the nodes trust its certificate.",
  },
  {
    pattern:
      /dial tcp|time(out|d out)|deadline exceeded|context canceled|connection re|broken pipe|EOF|unavailable|bad gateway|internal server error|(status|code):? 5\d\d/i,
    code: 'registry-unavailable',
    summary: 'the registry did not answer properly, and the kubelet will try again',
    severity: 'transient',
    fix: 'If that lasts, check that the registry is up and that the nodes can reach it.',
  },
  {
    // "failed to authorize" only names the step at which something went wrong.
    pattern:
      /denied|unauthorized|forbidden|authorization failed|authentication required|insufficient_scope|no basic auth/i,
    code: 'image-pull-denied',
    summary: 'access is denied',
    severity: 'blocked',
    fix: "Check the repository's name, and that imagePullSecrets holds credentials for its registry.",
  },
  {
    // containerd says "not found" of its own state too, when two pulls or a pull and its garbage collector meet.
    pattern: /parent snapshot|failed to extract layer|content digest|\blease\b/i,
    code: 'image-pull-failed',
    summary: 'the node could not unpack it, and the kubelet will try again',
    severity: 'transient',
  },
  {
    pattern: /not ?found|manifest unknown|name unknown/i,
    code: 'image-not-found',
    summary: 'it does not exist',
    severity: 'blocked',
    fix: "Correct the image's name or tag, or push the image before deploying.",
  },
]

/** The reasons with which a node refuses an image by its own policy. */
const REFUSED_BY_NODE = ['ErrImageNeverPull', 'SignatureValidationFailed']

function classify(error: string, image: string): PullError | undefined {
  // The image's name, which URLs repeat, can hold any word.
  const words = error.replaceAll(image, '').replace(/https?:\/\/\S+/g, '')
  return PULL_ERRORS.find(({ pattern }) => pattern.test(words))
}

/**
 * Finds the image that a waiting container's message is about. The kubelet reports an image volume that cannot be
 * pulled in the status of each container that mounts it.
 */
function imageNamedIn(
  message: string,
  pod: Pod,
  { image = '', volumeMounts = [] }: Container,
): { image: string; volume?: string } {
  const ofVolumes = (pod.spec?.volumes ?? [])
    .filter(({ name }) => volumeMounts.some((mount) => mount.name === name))
    .flatMap(({ name, image }) => (image?.reference ? { image: image.reference, volume: name } : []))
  // One image's name may be the start of another's.
  const longestFirst = [{ image }, ...ofVolumes].sort((a, b) => b.image.length - a.image.length)
  return longestFirst.find((candidate) => message.includes(candidate.image)) ?? { image }
}

/**
 * Explains why a container's image cannot be pulled, or returns undefined if no pull has failed. `events` are the
 * container's, newest first. An invalid name is fatal, a certain refusal is blocked, and the rest is transient.
 */
export function imageCause(pod: Pod, { role, spec, status }: PodContainer, events: Event[]): Cause | undefined {
  const { reason = '', message } = status?.state?.waiting ?? {}
  const { image, volume } = imageNamedIn(message ?? '', pod, spec)
  const anchors = volume ? ['reference:'] : ['image:']
  const about = { key: `image ${image}`, place: 'configuration' as const, anchors }
  if (reason === 'InvalidImageName') {
    const fix = /:$/.test(image)
      ? 'The tag is empty: set the value that the template puts there.'
      : 'Correct the image in the chart or its values.'
    return {
      ...about,
      code: 'image-name-invalid',
      severity: 'fatal',
      fix,
      message: joinMessage(
        `${volume ? `volume ${volume}` : `${role} ${spec.name}`} has an invalid image name`,
        reason,
        quoted(message),
      ),
    }
  }
  if (!PULL_FAILURES.includes(reason)) return undefined

  // During the back-off, an older kubelet's status omits the error. The event keeps it, unless that was dropped.
  const errorIn = (event: Event) => event.message?.replace(/^Failed to pull image ".*?": /, '') ?? ''
  const failures = events.filter((event) => event.message?.startsWith('Failed to pull image'))
  const inStatus = message?.replace(/^Back-off pulling image ".*?"(: ErrImagePull: |: |$)/, '')
  const error = inStatus || (failures[0] && errorIn(failures[0]))
  const known = classify(error ?? '', image)
  const alike = failures.filter((event) => classify(errorIn(event), image) === known)
  const severity = known?.severity ?? (REFUSED_BY_NODE.includes(reason) ? 'blocked' : 'transient')
  // The status keeps the old error for as long as a retry is downloading.
  const isRetrying = failures.length > 0 && events[0]?.reason === 'Pulling'
  // The status alternates between these two reasons. One name keeps the message the same across evaluations.
  const shownAs = reason === 'ErrImagePull' ? 'ImagePullBackOff' : reason
  return {
    ...about,
    code: known?.code ?? 'image-pull-failed',
    severity: isRetrying ? 'transient' : severity,
    hasLostError: !error,
    fix: known?.fix,
    since: alike.length ? Math.min(...alike.map(firstSeenAt)) : undefined,
    message: joinMessage(
      `cannot pull image ${image}${volume ? ` of volume ${volume}` : ''} (${joinMessage(shownAs, known?.summary)})`,
      quoted((error ?? message)?.replace(PREAMBLE, '').replace(NAME_NOT_FOUND, '')),
    ),
  }
}
