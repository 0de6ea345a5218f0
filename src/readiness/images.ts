// Checks `expect: image=` against the live objects, because the manifest only says what is meant to run.
import { passes, waiting } from '../decision/verdict.js'
import { imagesIn, type Expectation } from '../helm/expectation.js'
import { unique } from '../kube/collections.js'
import { valueAt } from '../kube/json.js'
import { isActive } from '../kube/pods.js'
import { matchesGlob } from '../text/glob.js'
import { quoted } from '../text/printable.js'
import { listUpTo } from '../text/words.js'
import type { JudgedObject } from './object.js'

/** Turns a passing verdict into `waiting` if the object does not run an expected image. */
export function checkImages(judged: JudgedObject, expect: readonly Expectation[]): JudgedObject {
  const reason = passes(judged.verdict) ? whyLacksImage(judged, expect) : undefined
  return reason ? { ...judged, verdict: waiting(reason, 'image-not-running') } : judged
}

/**
 * Returns a reason if the object's manifest has an expected image that its live spec lacks, or that none of its active
 * pods runs. Otherwise it returns undefined.
 */
export function whyLacksImage(
  { declared, live, pods = [], rollout }: JudgedObject,
  expect: readonly Expectation[],
): string | undefined {
  const patterns = expect.filter(({ key }) => key === 'image')
  if (!patterns.length || !declared || !live) return undefined
  const wanted = imagesIn(valueAt(declared.object, 'spec')).filter((image) =>
    patterns.some(({ value }) => matchesGlob(value, image)),
  )
  const inSpec = imagesIn(valueAt(live, 'spec'))
  const inPods = pods.filter(isActive).flatMap(({ spec }) => imagesIn(spec))
  for (const image of wanted) {
    const lacking = [
      !inSpec.some((found) => isSameImage(image, found, rollout.appliedByHelm)) && inSpec,
      inPods.length > 0 && !inPods.some((found) => isSameImage(image, found, true)) && inPods,
    ].find(Boolean)
    if (lacking) return `runs ${quoted(listUpTo(unique(lacking))) ?? 'no image'}, and not the expected ${quoted(image)}`
  }
  return undefined
}

/** Admission may point an image at a mirror, add its digest, or put the digest in place of its tag. */
function isSameImage(wanted: string, found: string, isFromChart: boolean): boolean {
  const [a, b] = [partsOf(wanted), partsOf(found)]
  const isSameRepository = isFromChart
    ? a.path.split('/').at(-1) === b.path.split('/').at(-1)
    : a.path.endsWith(b.path) || b.path.endsWith(a.path)
  if (!isSameRepository) return false
  if (a.digest) return a.digest === b.digest
  return b.digest && !b.tag ? isFromChart : (a.tag ?? 'latest') === (b.tag ?? 'latest')
}

/** Splits an image reference. The path starts with a slash and leaves out the registry. */
function partsOf(image: string) {
  const [tagged = '', digest] = image.split('@')
  const [first = '', ...rest] = tagged.split('/')
  const [path = '', tag] = ['', ...(rest.length && /[.:]|^localhost$/.test(first) ? [] : [first]), ...rest]
    .join('/')
    .split(':')
  return { path, tag, digest }
}
