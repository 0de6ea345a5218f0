// The runtimes' messages are as a kubelet 1.34 with containerd reported them, except for CRI-O's.
import { describe, expect, test } from '@jest/globals'
import { FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import {
  crashLoop,
  creating,
  installWeb,
  outcomeOf,
  POD,
  running,
  setContainers,
  waiting,
} from '../support/pod-status.js'

const SOURCE = '/var/lib/kubelet/pods/b5630f56-6327-46a2-9a68-d78e427985db/volume-subpaths/config/app/0'
const crun = (error) =>
  `failed to create containerd task: failed to create shim task: OCI runtime create failed: ${error}: unknown`
const runc = (error) => crun(`runc create failed: unable to start container process: ${error}`)
const NOT_A_DIRECTORY = {
  crun: crun(`mount \`${SOURCE}\` to \`etc/app.conf\`: Not a directory`),
  runc: runc(
    `error during container init: error mounting "${SOURCE}" to rootfs at "/etc/app.conf": create mount destination for /etc/app.conf mount: cannot mkdir in /run/containerd/io.containerd.runtime.v2.task/k8s.io/${'1b'.repeat(32)}/rootfs/etc/app.conf: not a directory`,
  ),
}
const neverRan = (message) => crashLoop(3, { exitCode: 128, reason: 'StartError', message })

function mounting(subPath, status, source = { configMap: { name: 'web' } }) {
  const container = { volumeMounts: [{ name: 'config', mountPath: '/etc/app.conf', subPath }] }
  const others = [o.configMap('web'), o.secret('web', { token: 'hunter2' })]
  return setContainers(installWeb({ container, volumes: [{ name: 'config', ...source }] }, others), POD, {
    app: status,
  })
}

describe.each(Object.entries(NOT_A_DIRECTORY))('a mount that fails under %s', (_, message) => {
  test.each([
    [undefined, 'configmap-key-not-found', 'is not a key of ConfigMap web', 'colour'],
    [{ secret: { secretName: 'web' } }, 'secret-key-not-found', 'is not a key of Secret web', 'token'],
    [
      { configMap: { name: 'web', items: [{ key: 'colour', path: 'c' }] } },
      'configmap-key-not-found',
      'is not among the items',
      'c',
    ],
  ])('names the subPath that %j lacks', async (source, code, said, present) => {
    expect(outcomeOf(await gate(mounting('color', neverRan(message), source)))).toMatchObject({
      result: 'fail',
      code,
      message: expect.stringMatching(
        `^container app cannot mount volume config at /etc/app.conf, because its subPath color ${said}.*ot a directory$`,
      ),
      fix: `Add it, or use one that is there: ${present}.`,
    })
  })

  test('is not blamed on a subPath that is there', async () => {
    expect(outcomeOf(await gate(mounting('colour', neverRan(message))))).toMatchObject({
      code: 'volume-mount-failed',
      message: expect.stringMatching(/^container app cannot mount volume config at \/etc\/app.conf \(Crash/),
      fix: expect.stringContaining('Mount a file only over a file'),
    })
  })
})

test('a mount that fails under CRI-O is explained too', async () => {
  const status = waiting(
    'CreateContainerError',
    `container create failed: mount \`${SOURCE}\` to \`etc/app.conf\`: Not a directory`,
  )
  expect((await gate(mounting('color', status))).reason).toContain('its subPath color is not a key of ConfigMap web')
})

test('a container that crashes on such a subPath is told of the empty directory', async () => {
  expect(outcomeOf(await gate(mounting('color', crashLoop(3)))).fix).toMatch(
    /^\/etc\/app.conf is an empty directory, because its subPath color/,
  )
})

test.each([
  [
    runc('exec: "/bin/mount-s3": stat /bin/mount-s3: no such file or directory'),
    /cannot start its command \(.*\): exec: "\/bin/,
  ],
  [
    crun('executable file `sh` not found in $PATH: No such file or directory'),
    /cannot start its command \(.*\): executable file/,
  ],
  [
    crun('the path `/run.sh` exists but it is not executable: Operation not permitted'),
    /cannot start its command.*permitted$/,
  ],
  [
    runc('container init was OOM-killed (memory limit too low?)'),
    /cannot be started by the runtime \(.*\): container init/,
  ],
])('%s', async (message, reason) => {
  expect((await gate(mounting('colour', neverRan(message)))).reason).toMatch(reason)
})

test.each([
  ['exec /app/server: exec format error', 'another CPU architecture'],
  ['exec /scripts/run.sh: no such file or directory', 'CRLF'],
  ['{"msg":"exec container process (missing dynamic library?) `/run.sh`: No such file or directory"}', 'CRLF'],
  ['starting\nexec /app/worker: exec format error', 'kubectl logs'],
])('the log %j', async (log, fix) => {
  const cluster = Object.assign(setContainers(installWeb(), POD, { app: crashLoop(3) }), { logs: { app: log } })
  expect(outcomeOf(await gate(cluster)).fix).toContain(fix)
})

test.each([
  ['128m', /has a memory limit of 128m, in which nothing can start$/],
  ['512', /has a memory limit of 512, in which/],
  ['128Mi', /cannot mount a volume.*no space left/],
])('a pod that cannot be set up with the memory limit %s', async (memory, reason) => {
  const cluster = setContainers(installWeb({ container: { resources: { limits: { memory } } } }), POD, {
    app: creating,
  })
  cluster.addEvent(
    `Pod/${POD}`,
    'FailedMount',
    'MountVolume.SetUp failed for volume "kube-api-access": no space left on device',
  )
  expect((await gate(cluster)).reason).toMatch(reason)
})

describe('a Job that hangs', () => {
  function hanging(activeDeadlineSeconds) {
    const cluster = new FakeCluster().install([o.job('migrate', o.pod(), { activeDeadlineSeconds })])
    cluster.logs = { app: 'ERROR: retried once\nwaiting for a lock' }
    cluster.patch('Job/migrate', { status: { conditions: [], startTime: secondsAgo(60) } })
    return setContainers(cluster, 'migrate-0', { app: running({ ready: true }) })
  }

  test('shows its last lines at the timeout', async () => {
    const cluster = hanging(600)
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      message: 'is still running',
      log: ['ERROR: retried once', 'waiting for a lock'],
    })
    expect([...cluster.keptLogs]).toEqual([])
  })

  test('has its log kept before its deadline takes the pod', async () => {
    const cluster = hanging(70)
    const conditions = [{ type: 'FailureTarget', status: 'True', reason: 'DeadlineExceeded' }]
    const meanwhile = (seconds) =>
      seconds === 10 && cluster.remove('Pod/migrate-0').patch('Job/migrate', { status: { conditions } })
    expect(outcomeOf(await gate(cluster, {}, { meanwhile }))).toMatchObject({
      result: 'fail',
      code: 'job-failed',
      message: 'was still running at its deadline of 1m10s (DeadlineExceeded): waiting for a lock',
    })
    expect([...cluster.keptLogs]).toEqual(['migrate-0/app'])
  })
})
