// The statuses that a kubelet reports, for the pods of a fake cluster. The words are those of ../cluster/container.js.
import { FakeCluster, secondsAgo } from './fake-cluster.js'
import * as o from './objects.js'

/** The name that the fake cluster gives to the first pod of Deployment `web`. */
export const POD = 'web-abc-0'

/** A release with that Deployment, installed a minute ago. */
export const installWeb = (podOptions = {}, others = [], record = {}) =>
  new FakeCluster().install([o.deployment('web', o.pod({}, podOptions)), ...others], record)

export const waiting = (reason, message) => ({ state: { waiting: { reason, message } } })
export const creating = waiting('ContainerCreating')

export const running = ({ age = 50, ...status } = {}) => ({
  started: true,
  state: { running: { startedAt: secondsAgo(age) } },
  ...status,
})

/** A run that began `age` seconds ago and lasted for `ranFor`. */
const endedRun = ({ exitCode = 3, reason = exitCode ? 'Error' : 'Completed', message, age = 5, ranFor = 1 } = {}) => ({
  terminated: { exitCode, reason, message, startedAt: secondsAgo(age), finishedAt: secondsAgo(age - ranFor) },
})

export const exited = (run) => ({ state: endedRun(run) })

export const crashLoop = (restartCount, run) => ({
  ...waiting('CrashLoopBackOff', 'back-off 10s restarting failed container'),
  restartCount,
  lastState: endedRun(run),
})

/** Running again after a crash. */
export const restarted = (restartCount, status, run) => ({ ...running(status), restartCount, lastState: endedRun(run) })

/** Replaces the status of a pod, and lets its Deployment or StatefulSet count its ready pods again. */
export function setPodStatus(cluster, name, status, spec) {
  const { metadata } = cluster.find(`Pod/${name}`)
  const cleared = { conditions: [], containerStatuses: undefined, initContainerStatuses: undefined }
  cluster.patch(`Pod/${name}`, { status: { ...cleared, ...status }, ...(spec && { spec }) })

  const app = metadata.labels?.app
  const count = cluster.objects.filter(
    (pod) => pod.kind === 'Pod' && pod.metadata.labels?.app === app && pod.status.conditions.some(isReady),
  ).length
  for (const workload of [`Deployment/${app}`, `StatefulSet/${app}`].filter((reference) => cluster.find(reference))) {
    cluster.patch(workload, { status: { readyReplicas: count, availableReplicas: count } })
  }
  return cluster
}

const isReady = ({ type, status }) => type === 'Ready' && status === 'True'

/** `statuses` is by container name. A container that is left out has not been started. */
export function setContainers(cluster, name, statuses, { phase = 'Running', readyAge = 0 } = {}) {
  const { initContainers = [], containers } = cluster.find(`Pod/${name}`).spec
  const statusOf = ({ name }) => ({
    name,
    ready: false,
    restartCount: 0,
    ...(statuses[name] ?? waiting('PodInitializing')),
  })
  const ready = containers.map(statusOf).every((status) => status.ready)
  return setPodStatus(cluster, name, {
    phase,
    conditions: [{ type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: secondsAgo(readyAge) }],
    initContainerStatuses: initContainers.map(statusOf),
    containerStatuses: containers.map(statusOf),
  })
}

/** Takes a pod off its node. Without a message, the scheduler has not looked at it yet. */
export function setUnscheduled(cluster, name, message) {
  const conditions = message ? [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }] : []
  return setPodStatus(cluster, name, { phase: 'Pending', conditions }, { nodeName: undefined })
}

/** As the Job controller does when a Job has used up its retries. */
export const failJob = (cluster, name) =>
  cluster.patch(`Job/${name}`, {
    status: {
      conditions: [
        {
          type: 'Failed',
          status: 'True',
          reason: 'BackoffLimitExceeded',
          message: 'Job has reached the specified backoff limit',
        },
      ],
    },
  })

/** What a test asserts of a run: its result, the seconds it took, and the first finding with the object that it blames. */
export function outcomeOf({ result, seconds, report }) {
  const [first] = report.findings
  return { result, seconds, blames: first && `${first.kind}/${first.name}`, ...first }
}
