// A container whose program never ran, because the runtime could not set it up.
import { because, type Cause } from '../decision/cause.js'
import { ConfigMap, Secret, type Container, type Pod } from '../kube/kinds.js'
import { dataKeysOf, namespaceOf } from '../kube/object.js'
import { containersOf, type PodContainer } from '../kube/pods.js'
import { parseQuantity } from '../kube/quantity.js'
import { bestEffort } from '../kube/result.js'
import { getWhole, type Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'
import { missingCode } from './references.js'

type Mount = NonNullable<Container['volumeMounts']>[number]
type Explanation = { what: string } & Pick<Cause, 'code' | 'fix' | 'anchors'>

const SMALLEST_LIMIT = 64 * 1024

/** runc says `exec: "…"` and `error mounting`, and crun `executable file` and `mount`. */
const OF_COMMAND = /\bexec: "|executable/
const OF_MOUNT = /\bmount(ing|point)? /

/**
 * Explains the runtime's `message` about a container that it could not start, as a fault of the command or of a volume
 * mount. Any other message gets a general explanation.
 */
export function explainStart(pod: Pod, { spec }: PodContainer, message = '', snapshot: Snapshot): Explanation {
  if (OF_COMMAND.test(message)) {
    const [program = ''] = spec.command ?? []
    return {
      code: 'container-cannot-run',
      what: 'cannot start its command',
      anchors: ['command:', 'image:'],
      fix: program.includes(' ')
        ? 'Make each word of command an item of the list. No shell splits it.'
        : 'Check that the command exists in the image, and may be executed.',
    }
  }
  // Try the longest mount path first.
  const mount = (spec.volumeMounts ?? [])
    .toSorted((a, b) => b.mountPath.length - a.mountPath.length)
    .find(({ mountPath }) => namesPath(message, mountPath))
  if (!mount && !OF_MOUNT.test(message)) {
    return { code: 'container-cannot-run', what: 'cannot be started by the runtime' }
  }
  const absent = mount && absentFile(pod, mount, snapshot)
  const isMismatch = mount && /not a directory/i.test(message)
  return {
    code: absent?.code ?? 'volume-mount-failed',
    what: `cannot mount ${mount ? `volume ${mount.name} at ${mount.mountPath}` : 'a volume'}${absent ? `, because ${absent.why}` : ''}`,
    anchors: [...(mount?.subPath ? [mount.subPath] : []), 'volumeMounts:'],
    fix:
      absent?.fix ??
      (isMismatch
        ? "Mount a file only over a file, with subPath and the file's whole path as mountPath, and a directory only over a directory."
        : undefined),
  }
}

/** Whether the runtime's message quotes the path. crun leaves out the first slash. */
const namesPath = (message: string, path: string): boolean =>
  [`"${path}"`, `\`${path}\``, `\`${path.slice(1)}\``].some((spelt) => message.includes(spelt))

/** Returns advice for a crashed container that got an empty directory in place of a file, from a wrong `subPath`. */
export function emptyMountAdvice(pod: Pod, { spec }: PodContainer, snapshot: Snapshot): string | undefined {
  return (spec.volumeMounts ?? [])
    .map((mount) => {
      const absent = absentFile(pod, mount, snapshot)
      return absent && `${mount.mountPath} is an empty directory, because ${absent.why}. ${absent.fix}`
    })
    .find(Boolean)
}

/** For a `subPath` that the volume lacks, the kubelet makes a directory and reports nothing. */
function absentFile(pod: Pod, { name, subPath }: Mount, snapshot: Snapshot) {
  const { configMap, secret } = pod.spec?.volumes?.find((volume) => volume.name === name) ?? {}
  const [kind, source] = secret ? [Secret, { ...secret, name: secret.secretName }] : [ConfigMap, configMap]
  if (!subPath || !source?.name || source.optional) return undefined
  const ref = { ...kind, namespace: namespaceOf(pod), name: source.name }
  const whole = bestEffort(() => getWhole(snapshot, ref))
  if (!whole) return undefined
  const files = source.items?.map(({ path }) => path) ?? dataKeysOf(whole)
  if (files.some((file) => `${file}/`.startsWith(`${subPath.replace(/^\.\/|\/$/g, '')}/`))) return undefined
  return {
    code: missingCode(kind, subPath),
    why: `its subPath ${subPath} is not ${source.items ? `among the items of volume ${name}` : `a key of ${kind.kind} ${source.name}`}`,
    fix: `Add it, or use one that is there: ${listUpTo(files, 10) || 'there is none'}.`,
  } as const
}

/** The runtime writes these to the log, as if the program had. The first form is runc's, and the second crun's. */
const EXEC_FAILURES = [
  [
    /^exec \S+: exec format error|exec container process .*Exec format error/,
    "The image is built for another CPU architecture than the node's, or the command is a script without a #! line.",
  ],
  [
    /^exec \S+: no such file or directory|exec container process .*No such file/,
    'The file is there, but not its interpreter. Check a script for CRLF line ends, and a binary for a C library that the image lacks.',
  ],
] as const

/** Adds a fix to a crash whose whole log is the runtime's failure to execute the program. */
export function explainExec(cause: Cause): Cause {
  const [only = '', ...more] = cause.code === 'container-crashed' ? (cause.log ?? []) : []
  const fix = more.length ? undefined : EXEC_FAILURES.find(([pattern]) => pattern.test(only))?.[1]
  return fix ? { ...cause, fix, anchors: ['command:', 'image:'] } : cause
}

/**
 * Explains a pod that cannot be set up because a memory limit has the wrong unit. The node itself only complains of a
 * full disk, or of an init process that was killed.
 */
export function memoryUnitCause(pod: Pod): Cause | undefined {
  const limits = containersOf(pod).map(({ role, spec }) => ({
    name: `${role} ${spec.name}`,
    limit: spec.resources?.limits?.memory,
  }))
  const tiny = limits.find(({ limit }) => limit !== '0' && (parseQuantity(limit) ?? Infinity) < SMALLEST_LIMIT)
  return (
    tiny &&
    because('pod-setup-failed', `${tiny.name} has a memory limit of ${tiny.limit}, in which nothing can start`, {
      anchors: ['memory:', 'resources:'],
      fix: 'Write megabytes as Mi. A plain number is bytes, and m is thousandths of a byte.',
      place: 'configuration',
    })
  )
}
