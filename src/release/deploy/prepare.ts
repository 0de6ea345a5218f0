import type { Assessment } from '../../decision/assessment.js'
import { atAGlance, contextFor, type Context } from '../../decision/context.js'
import { merge, part, partOf } from '../../decision/part.js'
import { asWarning, finding } from '../../findings/finding.js'
import type { HelmInvocation } from '../../helm/invocation.js'
import { assessReadiness } from '../../readiness/readiness.js'
import { baselineOf, type Baseline, type TryRequests } from '../recovery/baseline.js'
import { refuseRollbacksToFailures } from '../recovery/by-hand.js'
import { planRepairs } from '../recovery/repair.js'
import { readRecords, type Records } from './records.js'

export interface Preparation extends Records {
  baseline?: Baseline
}

/**
 * Reads Helm's records before the deploy command runs, notes what is running if a later stage needs that, and plans the
 * repair of stuck releases under `repair`. Fails if the command would roll back to a failed revision, and returns
 * failed reads as problems. `rollbacks` are the command's `helm rollback` calls, if it does nothing else.
 */
export function prepareDeploy(context: Context, rollbacks: HelmInvocation[], tryRequests: TryRequests): Preparation {
  const { snapshot, settings, confirming } = context
  const records = readRecords(context)
  const refusals = partOf(undefined, () =>
    part({ findings: refuseRollbacksToFailures(snapshot, rollbacks, records.histories) }),
  )
  if (refusals.outcome !== 'pass') return { ...records, ...refusals }
  if (!settings.repair && !settings.rollback && settings.maxDowntime === undefined) return records

  const asItIs = contextFor('baseline', atAGlance(context))
  const readiness = assessReadiness(asItIs)
  const { actions, problems, done } = planRepairs(settings.repair ? readiness.judged : [], { ...asItIs, confirming })
  const planned = (settings.dryRun ? actions : []).flatMap(({ finding: repaired, precondition: { release }, edit }) =>
    repaired
      ? finding('dry-run', { release }, `would be repaired, and marked ${edit.status} (dry run)`, {
          place: repaired.place,
        })
      : [],
  )
  const findings = [...done, ...planned].map((each) => asWarning(each, each.place))
  const baseline = baselineOf(readiness, asItIs, tryRequests)
  return { ...records, ...merge([records, part({ problems, actions, findings })]), baseline }
}

export const describeDryRun = ({ histories }: Records): Assessment => ({
  ...part(),
  success: 'Dry run: the deploy command was not run, so there is no revision to judge',
  releases: histories.map(({ namespace, name, revisions }) => ({ namespace, name, status: revisions[0].status })),
})
