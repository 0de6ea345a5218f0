import { RANK } from '../report/assessment.js'
import { labelOf, releaseSubject, subjectOf } from '../report/report.js'
import { count } from '../text/words.js'
import { fateFindings, fateStatus, type Fate } from './fate.js'
import { caveatsOf, type Census } from './members.js'
import type { ReleasePart } from './part.js'

/** Says what would go, in place of making it go. */
export function rehearse(part: ReleasePart, census: Census): ReleasePart {
  const { inventory, release } = part.doomed
  const { name } = inventory
  const isCondemned = ({ state, effect }: Fate) => state === 'terminating' || state === 'present' || effect === 'delete'
  const condemned = new Set(part.fates.filter(isCondemned).map(({ member }) => member.object.metadata.uid))
  const goes = ({ member: { object, root = object } }: Fate) =>
    condemned.has(object.metadata.uid) || condemned.has(root.metadata.uid)
  const going = part.fates.filter(goes).map(({ member }) => subjectOf(name, member.ref))
  const staying = part.fates.filter((fate) => !goes(fate))

  const message = `would ${release ? 'be uninstalled, and ' : ''}lose ${count(going.length, 'object')}`
  const details = going.map((subject) => labelOf(subject, [inventory]))
  return {
    ...part,
    state: staying.some(({ effect }) => effect === 'fail') ? 'failed' : 'done',
    fates: staying,
    objects: [
      ...going.map((subject) => ({ ...subject, state: 'would go', reason: '', blocking: false })),
      ...staying.map((fate) => fateStatus(name, fate)),
    ],
    findings: [
      { ...releaseSubject(inventory), level: 'notice', rank: RANK.release, message, details },
      ...staying.flatMap((fate) => fateFindings(name, fate)),
      ...caveatsOf(census),
    ],
  }
}
