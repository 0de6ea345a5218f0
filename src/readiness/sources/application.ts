import { ready, waiting } from '../../decision/verdict.js'
import { releaseOfApplication } from '../../gitops/argo-resources.js'
import { chartsOf } from '../../gitops/argo-routes.js'
import { argoStateOf, isRemote, willRetry } from '../../gitops/argo.js'
import { sourceIdOf } from '../../gitops/source.js'
import { expected } from '../../gitops/sync-state.js'
import { describeMismatch } from '../../helm/expectation.js'
import { releaseKey } from '../../helm/release.js'
import { valueAt } from '../../kube/json.js'
import { judgeObjects } from '../revision.js'
import type { ControllerRules } from './controller.js'

export const APPLICATIONS: ControllerRules = {
  idOf: sourceIdOf,
  isRemote,
  outlastsHook: willRetry,

  stateOf(application, context) {
    const { settings, observations } = context
    const state = argoStateOf(application, context)
    const key = releaseKey(sourceIdOf(application))
    const result = valueAt(application, 'status', 'operationState', 'syncResult')
    const synced = JSON.stringify([valueAt(result, 'revision'), valueAt(result, 'revisions')])
    if (!settings.holdsSync) {
      observations.syncs.set(key, synced)
      return state
    }
    // Neither drift nor a commit that is only fetched changes what runs.
    return observations.syncs.get(key) === synced
      ? { ...state, stage: 'applied', verdict: ready('is synced') }
      : { ...state, stage: 'behind', verdict: waiting('Argo CD has synced another revision since') }
  },

  judge(application, { stage, verdict }, context) {
    const release = releaseOfApplication(context.snapshot, application, stage !== 'applied')
    const hasChart = chartsOf(application).length > 0
    const expect = context.settings.expect.filter(
      ({ key }) => key !== 'commit' && !(key === 'chart-version' && hasChart),
    )
    // A sync that has stopped halfway may not have got as far as the expected image.
    const applied = stage === 'applied' ? release : releaseOfApplication(context.snapshot, application, false)
    const differs = describeMismatch({ ...applied, hooks: release.hooks }, expect)
    const isKnownToBeOurs = stage !== 'applied' && expected(context, 'commit') !== undefined
    if (!differs || isKnownToBeOurs) return { release, verdict, objects: judgeObjects(release, context) }
    const reason = stage === 'applied' ? 'is not what was asked about' : verdict.reason
    return { verdict: waiting(`${reason}: ${differs}`, 'revision-unexpected'), objects: [] }
  },
}
