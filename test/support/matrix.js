// Which tests apply to the Kubernetes version under test.
import { test } from '@jest/globals'
import { KUBERNETES } from '../cluster/tools.js'

export const HELMS = KUBERNETES === '1.34' ? ['helm4', 'helm3'] : ['helm3']

/** The older servers are tested with Helm 3.9. */
export const IS_HELM_3_9 = KUBERNETES !== '1.34'

/** A concurrent test of something that Kubernetes has had since `version`. */
export const since = (version) => (KUBERNETES >= version ? test.concurrent : test.skip)

/** The default: everything but the oldest server, which runs only the tests marked `always`. */
export const it = since('1.25')
export const always = test.concurrent
